public class Main {
    static void place(int[] queens, int row, boolean[] used) {
        if (row == queens.length) System.out.println(java.util.Arrays.toString(queens));
        for (int col = 0; col < queens.length; col++) {
            if (used[col] || row > 0 && Math.abs(col - queens[row - 1]) == 1) continue;
            queens[row] = col;
            used[col] = true;
            place(queens, row + 1, used);
            used[col] = false;
        }
    }

    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        place(new int[n], 0, new boolean[n]);
    }
}
