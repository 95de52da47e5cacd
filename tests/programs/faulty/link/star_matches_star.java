// Two different cleared cells match each other and count as two more cleared.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int wins = 0;
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt(), done = 0, wrong = 0;
            String[] s = new String[n * n];
            for (int i = 0; i < n * n; i++) s[i] = in.next();
            for (int m = in.nextInt(); m > 0; m--) {
                int p = (in.nextInt() - 1) * n + in.nextInt() - 1, q = (in.nextInt() - 1) * n + in.nextInt() - 1;
                if (done == n * n || wrong == 3) continue;
                if (p != q && s[p].equals(s[q])) {
                    s[p] = s[q] = "*";
                    if ((done += 2) == n * n) { System.out.println("Congratulations"); wins++; }
                } else if (++wrong == 3) System.out.println("Game Over");
            }
        }
        System.out.println(wins);
    }
}
