class Solution {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(n, new ArrayDeque<>());
        return boards;
    }

    private void place(int n, Deque<Pair<Integer, Integer>> queens) {
        int row = queens.size();
        if (row == n) {
            boards.add(queens.stream()
                    .map(q -> ".".repeat(q.getValue()) + "Q" + ".".repeat(n - 1 - q.getValue()))
                    .collect(Collectors.toList()));
            return;
        }
        for (int col = 0; col < n; col++) {
            boolean safe = true;
            for (Pair<Integer, Integer> q : queens) {
                if (q.getValue() == col || Math.abs(q.getValue() - col) == row - q.getKey()) safe = false;
            }
            if (safe) {
                queens.addLast(new Pair<>(row, col));
                place(n, queens);
                queens.removeLast();
            }
        }
    }
}
