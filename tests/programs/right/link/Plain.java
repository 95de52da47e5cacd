// Direct simulation with Scanner.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int wins = 0;
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt(), left = n * n, wrong = 0;
            char[][] g = new char[21][21];
            for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) g[i][j] = in.next().charAt(0);
            for (int m = in.nextInt(); m > 0; m--) {
                int a = in.nextInt(), b = in.nextInt(), c = in.nextInt(), d = in.nextInt();
                if (left == 0 || wrong == 3) continue;
                if ((a != c || b != d) && g[a][b] != 0 && g[a][b] == g[c][d]) {
                    g[a][b] = g[c][d] = 0;
                    left -= 2;
                } else wrong++;
            }
            if (left == 0) { System.out.println("Congratulations"); wins++; }
            if (wrong == 3) System.out.println("Game Over");
        }
        System.out.println(wins);
    }
}
