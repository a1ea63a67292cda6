def solution(game_board, table):
    holes = sum(row.count(0) for row in game_board)
    pieces = sum(row.count(1) for row in table)
    return holes if holes == pieces else 0
