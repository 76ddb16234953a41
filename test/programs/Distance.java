import java.util.Scanner;

public class Distance {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            String a = in.next(), b = in.next();
            int x = Math.abs(a.charAt(0) - b.charAt(0)), y = Math.abs(a.charAt(1) - b.charAt(1));
            int rook = Integer.signum(x) + Integer.signum(y);
            String bishop = x == y ? "1" : (x + y) % 2 == 1 ? "Inf" : "2";
            if (rook == 0) System.out.println("0 0 0 0");
            else System.out.printf("%d %d %d %s%n", Math.max(x, y), x == y ? 1 : rook, rook, bishop);
        }
    }
}
