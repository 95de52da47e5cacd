// Depth-first search, reading with BufferedReader.
import java.io.*;
import java.util.*;

public class Main {
    static char[][] a = new char[12][];
    static boolean[][] seen;

    static void dfs(int r, int c, char k, List<int[]> group) {
        if (r < 0 || r >= 12 || c < 0 || c >= 6 || seen[r][c] || a[r][c] != k) return;
        seen[r][c] = true;
        group.add(new int[] {r, c});
        dfs(r + 1, c, k, group); dfs(r - 1, c, k, group); dfs(r, c + 1, k, group); dfs(r, c - 1, k, group);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int r = 0; r < 12; r++) a[r] = br.readLine().toCharArray();
        int ans = 0;
        while (true) {
            seen = new boolean[12][6];
            boolean hit = false;
            for (int r = 0; r < 12; r++)
                for (int c = 0; c < 6; c++) {
                    if (a[r][c] == '.') continue;
                    List<int[]> group = new ArrayList<>();
                    dfs(r, c, a[r][c], group);
                    if (group.size() < 4) continue;
                    hit = true;
                    for (int[] p : group) a[p[0]][p[1]] = '.';
                }
            if (!hit) break;
            ans++;
            for (int c = 0; c < 6; c++) {
                int w = 11;
                for (int r = 11; r >= 0; r--) if (a[r][c] != '.') a[w--][c] = a[r][c];
                while (w >= 0) a[w--][c] = '.';
            }
        }
        System.out.println(ans);
    }
}
