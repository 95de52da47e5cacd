// Symbols are compared without regard to case.
import java.util.Scanner;

public class Main {
    static Scanner sc = new Scanner(System.in);

    static boolean game() {
        int n = sc.nextInt(), left = n * n, miss = 0;
        String[][] b = new String[n + 1][n + 1];
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) b[i][j] = sc.next();
        int m = sc.nextInt();
        while (m-- > 0) {
            int x = sc.nextInt(), y = sc.nextInt(), u = sc.nextInt(), v = sc.nextInt();
            if (miss >= 3) continue;
            if ((x != u || y != v) && b[x][y] != null && b[x][y].equalsIgnoreCase(b[u][v])) {
                b[x][y] = b[u][v] = null;
                left -= 2;
            } else miss++;
        }
        return left == 0;
    }

    public static void main(String[] args) {
        int t = sc.nextInt(), wins = 0;
        while (t-- > 0) {
            boolean ok = game();
            System.out.println(ok ? "Congratulations" : "Game Over");
            if (ok) wins++;
        }
        System.out.println(wins);
    }
}
