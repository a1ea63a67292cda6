// Solves both puzzles with the library.
#include <iostream>
#include <tessera/tessera.hpp>

int main() {
  try {
    const auto board = tessera::Board::from_rows({{2, 2, 2}, {4, 4, 4}, {8, 8, 8}});
    const tessera::SlideSolution best = tessera::solve_2048(board, {.moves = 5, .shortest = true});
    std::cout << best.largest << " in " << best.moves.size() << " move\n";

    for (const tessera::FitCase& puzzle : tessera::read_fit_cases("..#\n.##\n\n#..\n##.\n")) {
      const tessera::FitSolution fit = tessera::solve_fit(puzzle.board, puzzle.table);
      std::cout << fit.filled << " cells after " << fit.placements[0].turns << " turn\n";
    }
  } catch (const tessera::InputError& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
