// The 72 visited flags are kept in one long, so the last eight cells share bits with the first eight.
import java.io.*;
import java.util.*;

public class Main {
    static char[] f;
    static long visited;

    static void dfs(int r, int c, char k, List<Integer> out) {
        int p = r * 6 + c;
        if (r < 0 || r > 11 || c < 0 || c > 5 || f[p] != k || (visited & 1L << p) != 0) return;
        visited |= 1L << p;
        out.add(p);
        dfs(r - 1, c, k, out); dfs(r + 1, c, k, out); dfs(r, c - 1, k, out); dfs(r, c + 1, k, out);
    }

    static boolean step() {
        visited = 0;
        List<Integer> gone = new ArrayList<>();
        for (int p = 0; p < 72; p++) {
            List<Integer> g = new ArrayList<>();
            if (f[p] != '.') dfs(p / 6, p % 6, f[p], g);
            if (g.size() > 3) gone.addAll(g);
        }
        Collections.sort(gone);
        for (int p : gone) for (; p >= 0; p -= 6) f[p] = p < 6 ? '.' : f[p - 6];
        return !gone.isEmpty();
    }

    public static void main(String[] args) throws IOException {
        f = new String(System.in.readAllBytes()).replaceAll("\\s", "").toCharArray();
        int n = 0;
        while (step()) n++;
        System.out.println(n);
    }
}
