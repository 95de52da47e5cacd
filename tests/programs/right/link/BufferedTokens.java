// BufferedReader, StringTokenizer and a PrintWriter held in static fields.
import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    static StringTokenizer st = new StringTokenizer("");
    static int wins;

    static String next() throws IOException {
        while (!st.hasMoreTokens()) st = new StringTokenizer(br.readLine());
        return st.nextToken();
    }

    static int nextInt() throws IOException { return Integer.parseInt(next()); }

    public static void main(String[] args) throws IOException {
        for (int t = nextInt(); t > 0; t--) {
            int n = nextInt(), wrong = 0;
            Map<Integer, String> open = new HashMap<>();
            for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) open.put(i * 32 + j, next());
            for (int m = nextInt(); m > 0; m--) {
                int p = nextInt() * 32 + nextInt(), q = nextInt() * 32 + nextInt();
                if (wrong < 3 && p != q && open.containsKey(p) && open.get(p).equals(open.get(q))) {
                    open.remove(p);
                    open.remove(q);
                } else wrong++;
            }
            if (open.isEmpty()) wins++;
            out.println(open.isEmpty() ? "Congratulations" : "Game Over");
        }
        out.println(wins);
        out.close();
    }
}
