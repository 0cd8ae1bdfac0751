package homework.week5;

import java.util.Scanner;

public class NQueens {
    static int n;
    static int[] x;

    static boolean place(int k, int i) {
        for (int j = 1; j < k; j++) if (x[j] == i || Math.abs(x[j] - i) == k - j) return false;
        return true;
    }

    static void queens(int k) {
        for (int i = 1; i <= n; i++) {
            if (!place(k, i)) continue;
            x[k] = i;
            if (k < n) {
                queens(k + 1);
                continue;
            }
            for (int j = 1; j <= n; j++) System.out.print(x[j] + " ");
            System.out.println();
        }
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        x = new int[n + 1];
        queens(1);
    }
}
