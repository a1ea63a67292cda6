module.exports = function solution(words) {
  return words.filter((word, index) => word !== words[index - 1]);
};
