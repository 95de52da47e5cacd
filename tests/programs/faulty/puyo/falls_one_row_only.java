// Puyos fall by one row in a step, however deep the hole is.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        char[][] f = new char[14][8];
        for (int i = 1; i <= 12; i++) sc.next().getChars(0, 6, f[i], 1);
        int[] d = {0, 1, 0, -1, 0};
        int chain = -1;
        for (boolean hit = true; hit; chain++) {
            hit = false;
            boolean[][] v = new boolean[14][8];
            for (int i = 1; i <= 12; i++)
                for (int j = 1; j <= 6; j++) {
                    if (f[i][j] == '.' || v[i][j]) continue;
                    List<int[]> q = new ArrayList<>();
                    q.add(new int[] {i, j});
                    v[i][j] = true;
                    for (int h = 0; h < q.size(); h++)
                        for (int k = 0; k < 4; k++) {
                            int y = q.get(h)[0] + d[k], x = q.get(h)[1] + d[k + 1];
                            if (!v[y][x] && f[y][x] == f[i][j]) { v[y][x] = true; q.add(new int[] {y, x}); }
                        }
                    if (q.size() >= 4) { hit = true; for (int[] p : q) f[p[0]][p[1]] = '.'; }
                }
            for (int i = 12; i > 1; i--)
                for (int j = 1; j <= 6; j++)
                    if (f[i][j] == '.') { f[i][j] = f[i - 1][j]; f[i - 1][j] = '.'; }
        }
        System.out.println(chain);
    }
}
