import java.io.File

fun push(row: List<Int>): List<Int> {
    val tiles = row.filter { it > 0 }.toMutableList()
    var i = 0
    while (i + 1 < tiles.size) {
        if (tiles[i] == tiles[i + 1]) tiles[i] = tiles[i] + tiles.removeAt(i + 1)
        i++
    }
    return tiles + List(row.size - tiles.size) { 0 }
}

fun search(start: List<List<Int>>, left: Int): Int {
    var board = start
    var best = board.flatten().fold(0) { a, b -> maxOf(a, b) }
    for (turn in 0 until if (left > 0) 4 else 0) {
        val before = board
        board = before.indices.map { c -> before.map { it[c] }.asReversed() }
        best = maxOf(best, search(board.map(::push), left - 1))
    }
    return best
}

fun main() {
    if (File("input.txt").exists()) println("local run")
    val side = readLine()!!.toInt()
    println(search(List(side) { readLine()!!.split(" ").map { it.toInt() } }, 5))
}
