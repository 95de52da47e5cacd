// The upward scan stops at the first row that holds at most one puyo.
import java.util.*;

public class Main {
    static char[][] a = new char[12][];

    static void grow(int r, int c, char k, Set<Integer> g) {
        if (r < 0 || r > 11 || c < 0 || c > 5 || a[r][c] != k || !g.add(r * 6 + c)) return;
        grow(r + 1, c, k, g); grow(r - 1, c, k, g); grow(r, c + 1, k, g); grow(r, c - 1, k, g);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int r = 0; r < 12; r++) a[r] = in.next().toCharArray();
        int ans = 0;
        while (true) {
            Set<Integer> gone = new TreeSet<>();
            for (int r = 11; r >= 0; r--) {
                if (new String(a[r]).replace(".", "").length() <= 1) break;
                for (int c = 0; c < 6; c++) {
                    Set<Integer> g = new HashSet<>();
                    if (a[r][c] != '.') grow(r, c, a[r][c], g);
                    if (g.size() >= 4) gone.addAll(g);
                }
            }
            if (gone.isEmpty()) break;
            for (int p : gone)
                for (int r = p / 6; r >= 0; r--) a[r][p % 6] = r > 0 ? a[r - 1][p % 6] : '.';
            ans++;
        }
        System.out.println(ans);
    }
}
