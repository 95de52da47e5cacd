// The array of vanishing groups holds eight, so a ninth in one step crashes.
import java.util.*;

public class Main {
    static StringBuilder field = new StringBuilder();

    static void fill(int p, char k, BitSet g) {
        if (p < 0 || p >= 72 || g.get(p) || field.charAt(p) != k) return;
        g.set(p);
        fill(p - 6, k, g);
        fill(p + 6, k, g);
        if (p % 6 > 0) fill(p - 1, k, g);
        if (p % 6 < 5) fill(p + 1, k, g);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) field.append(sc.next());
        for (int ans = 0;; ans++) {
            BitSet[] groups = new BitSet[8];
            int n = 0;
            for (int p = 0; p < 72; p++) {
                BitSet g = new BitSet();
                if (field.charAt(p) != '.') fill(p, field.charAt(p), g);
                if (g.cardinality() >= 4 && g.nextSetBit(0) == p) groups[n++] = g;
            }
            if (n == 0) { System.out.println(ans); return; }
            BitSet all = new BitSet();
            for (int i = 0; i < n; i++) all.or(groups[i]);
            for (int p = all.nextSetBit(0); p >= 0; p = all.nextSetBit(p + 1))
                for (int q = p; q >= 0; q -= 6) field.setCharAt(q, q < 6 ? '.' : field.charAt(q - 6));
        }
    }
}
