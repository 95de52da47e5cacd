// Moves after a loss keep adding to a byte, which turns negative at 128 and hides the loss.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int games = s.nextInt(), wins = 0;
        for (int g = 0; g < games; g++) {
            int n = s.nextInt();
            Map<Integer, String> open = new HashMap<>();
            for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) open.put(i * 100 + j, s.next());
            byte wrong = 0;
            for (int m = s.nextInt(); m > 0; m--) {
                int p = s.nextInt() * 100 + s.nextInt(), q = s.nextInt() * 100 + s.nextInt();
                if (open.isEmpty()) continue;
                if (wrong < 3 && p != q && open.containsKey(p) && open.get(p).equals(open.get(q))) {
                    open.remove(p);
                    open.remove(q);
                } else wrong++;
            }
            if (wrong >= 3) System.out.println("Game Over");
            else { System.out.println("Congratulations"); wins++; }
        }
        System.out.println(wins);
    }
}
