const [words, ...others] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const isWord = (word) => /^[a-z]+$/.test(word);
process.exit(others.length === 0 && words.length > 0 && words.every(isWord) ? 0 : 1);
