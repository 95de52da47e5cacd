// Scanner, static state that relies on its initial values, and System.exit.
import java.util.*;

public class Main {
    static final Scanner IN = new Scanner(System.in);
    static String text = "";
    static int answer;

    static class Field {
        final char[] f = text.toCharArray();

        int size(int r, int c, char k, BitSet seen) {
            if (r < 0 || r > 11 || c < 0 || c > 5 || f[r * 6 + c] != k || seen.get(r * 6 + c)) return 0;
            seen.set(r * 6 + c);
            return 1 + size(r + 1, c, k, seen) + size(r - 1, c, k, seen) + size(r, c + 1, k, seen) + size(r, c - 1, k, seen);
        }

        boolean step() {
            BitSet gone = new BitSet();
            for (int p = 0; p < 72; p++) gone.set(p, f[p] != '.' && size(p / 6, p % 6, f[p], new BitSet()) >= 4);
            gone.stream().forEach(p -> { for (int q = p; q >= 0; q -= 6) f[q] = q < 6 ? '.' : f[q - 6]; });
            return !gone.isEmpty();
        }
    }

    public static void main(String[] args) {
        while (IN.hasNext()) text += IN.next();
        for (Field field = new Field(); field.step();) answer++;
        System.out.println(answer);
        System.exit(0);
    }
}
