// The search for the lowest empty cell runs off the top of a full column and crashes.
import java.io.*;

public class Main {
    static char[][] map = new char[12][];

    static int paint(int r, int c, char from, char to) {
        if (r < 0 || r > 11 || c < 0 || c > 5 || map[r][c] != from) return 0;
        map[r][c] = to;
        return 1 + paint(r + 1, c, from, to) + paint(r - 1, c, from, to) + paint(r, c + 1, from, to) + paint(r, c - 1, from, to);
    }

    static void gravity(int c) {
        int hole = 11;
        while (map[hole][c] != '.') hole--;
        for (int r = hole - 1; r >= 0; r--)
            if (map[r][c] != '.') {
                map[hole--][c] = map[r][c];
                map[r][c] = '.';
            }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int r = 0; r < 12; r++) map[r] = br.readLine().toCharArray();
        int ans = 0;
        while (true) {
            boolean hit = false;
            for (int r = 0; r < 12; r++)
                for (int c = 0; c < 6; c++) {
                    char k = map[r][c];
                    if (k == '.') continue;
                    boolean big = paint(r, c, k, '?') >= 4;
                    paint(r, c, '?', big ? '.' : k);
                    hit |= big;
                }
            if (!hit) break;
            for (int c = 0; c < 6; c++) gravity(c);
            ans++;
        }
        System.out.println(ans);
    }
}
