// Runs a problem's own programs: its generators, validator, reference and checker.
#pragma once

#include <map>
#include <mutex>

#include "judge/problems/folder/problem.hpp"

namespace tessera::judge::folder {

// Remembers what a slow function gave, for every solution of a class. Large values make way for
// later ones, so that memory does not grow with the tests.
template <typename Value>
class Memo {
 public:
  template <typename Make, typename Size>
  Value get(std::uint64_t key, const Make& make, const Size& size_of) {
    constexpr std::size_t kMostKeptBytes = std::size_t{8} << 20U;
    constexpr std::size_t kSmallBytes = 1000;
    if (const std::lock_guard lock(mutex_); known_.contains(key)) return known_.at(key);
    Value value = make();
    const std::lock_guard lock(mutex_);
    if (bytes_ > kMostKeptBytes) {
      std::erase_if(known_, [&](const auto& one) { return size_of(one.second) > kSmallBytes; });
      bytes_ = 0;
    }
    bytes_ += size_of(value);
    return known_.emplace(key, std::move(value)).first->second;
  }

  void clear() {
    const std::lock_guard lock(mutex_);
    known_.clear();
  }

 private:
  std::mutex mutex_;
  std::map<std::uint64_t, Value> known_;
  std::size_t bytes_ = 0;
};

// Several threads may call it at once. Its functions throw SetterError.
class Setter {
 public:
  explicit Setter(Parts parts) : parts_(std::move(parts)) {}

  [[nodiscard]] const Parts& parts() const { return parts_; }

  [[nodiscard]] Input fixed_input(std::size_t index) const;
  // The generators take turns.
  [[nodiscard]] Input generated_input(std::uint64_t seed, std::size_t number) const;
  // Runs the generator even if it has had this seed.
  [[nodiscard]] Input generate(std::uint64_t seed, std::size_t number) const;
  // The input as solutions get it. `source` says where it came from.
  [[nodiscard]] Input accepted(Input input, const std::string& source) const;

  // These are an Oracle's.
  [[nodiscard]] std::optional<Message> why_illegal(const Input& input) const;
  [[nodiscard]] bool is_hard(const Input& input, int slowdown) const;
  [[nodiscard]] std::string printed(const Input& input) const;
  [[nodiscard]] std::string answer(const Input& input) const { return tidied(printed(input)); }
  void grade(std::string_view output, Run& run) const;
  [[nodiscard]] bool confirms(const Run& run) const;
  [[nodiscard]] bool earns(const Message& remark) const;

 private:
  struct Answer {
    std::string text;
    double seconds = 0;
    std::optional<Message> fault;
  };

  [[nodiscard]] std::string text_of(Answer answer, const Input& input) const;
  [[nodiscard]] Limits limits() const;
  [[nodiscard]] Execution invoke(Executor& program, const Invocation& invocation) const;
  [[nodiscard]] Answer ask_reference(const Input& input, bool afresh) const;
  [[nodiscard]] Answer reference_on(const Input& input) const;
  [[nodiscard]] std::optional<Message> objection_to(const Input& input) const;
  [[nodiscard]] Input made_by(Executor& maker, const std::string& name,
                              std::vector<std::string> arguments) const;
  [[nodiscard]] Execution ask_checker(const Input& input, std::string_view output,
                                      const std::string& expected) const;
  [[nodiscard]] std::optional<Message> difference_on(const Input& input, std::string_view output,
                                                     const std::string& expected) const;

  Parts parts_;
  mutable Memo<Input> inputs_;
  mutable Memo<Answer> answers_;
  mutable Memo<std::optional<Message>> objections_;
  mutable std::mutex mutex_;
  mutable Messages remarks_;  // On the reference's runs.
};

}  // namespace tessera::judge::folder
