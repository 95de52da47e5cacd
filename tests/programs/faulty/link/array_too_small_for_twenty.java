// The board is 20 by 20 but indexed from 1, so N = 20 crashes.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StringTokenizer st = new StringTokenizer(new String(System.in.readAllBytes()));
        char[][] a = new char[20][20];
        int t = Integer.parseInt(st.nextToken()), wins = 0;
        StringBuilder sb = new StringBuilder();
        while (t-- > 0) {
            int n = Integer.parseInt(st.nextToken()), rest = n * n, err = 0;
            for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) a[i][j] = st.nextToken().charAt(0);
            for (int m = Integer.parseInt(st.nextToken()); m > 0; m--) {
                int[] v = new int[4];
                for (int k = 0; k < 4; k++) v[k] = Integer.parseInt(st.nextToken());
                char p = a[v[0]][v[1]];
                if (err > 2 || p == '*' || p != a[v[2]][v[3]] || v[0] == v[2] && v[1] == v[3]) { err++; continue; }
                a[v[0]][v[1]] = a[v[2]][v[3]] = '*';
                rest -= 2;
            }
            sb.append(rest == 0 ? "Congratulations\n" : "Game Over\n");
            if (rest == 0) wins++;
        }
        System.out.println(sb.append(wins));
    }
}
