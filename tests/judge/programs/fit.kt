class Solution {
    fun flood(grid: Array<IntArray>, r: Int, c: Int, mark: Int): List<Pair<Int, Int>> {
        if (grid.getOrNull(r)?.getOrNull(c) != mark) return listOf()
        grid[r][c] = 2
        return listOf(r to c) +
            listOf(-1, 1).flatMap { flood(grid, r + it, c, mark) + flood(grid, r, c + it, mark) }
    }

    fun key(start: List<Pair<Int, Int>>): String {
        var cells = start
        return List(4) {
            cells = cells.map { (r, c) -> c to -r }
            val top = cells.map { it.first }.sorted()[0]
            val left = cells.map { it.second }.sorted()[0]
            cells.map { (r, c) -> "${r - top}${c - left}" }.sorted().joinToString("")
        }.sorted()[0]
    }

    fun shapes(grid: Array<IntArray>, mark: Int) =
        grid.indices.flatMap { r -> grid.indices.map { flood(grid, r, it, mark) } }
            .filter { it.isNotEmpty() }.map(::key)

    fun solution(game_board: Array<IntArray>, table: Array<IntArray>): Int {
        val holes = shapes(game_board, 0).toMutableList()
        return shapes(table, 1).filter { holes.remove(it) }.joinToString("").length / 2
    }
}
