// This machine as a host: commands are supervised processes, isolated if there is a sandbox.
#pragma once

#include <future>
#include <map>
#include <mutex>

#include "judge/hosts/machine/sandbox.hpp"
#include "judge/hosts/machine/warm_runtime.hpp"

namespace tessera::judge {

class Machine final : public Host {
 public:
  // Puts what a run needs into its working folder.
  using Furnish = std::function<void(const std::filesystem::path& work, const Command& command)>;

  explicit Machine(std::optional<Sandbox> sandbox = {}, Furnish furnish = {});

  [[nodiscard]] std::string path_of(std::string_view name) const override {
    return (folder_ / name).generic_string();
  }
  void put(std::string_view name, std::string_view content) override;
  std::string get(std::string_view name) override;
  [[nodiscard]] Arguments list(const std::string& folder) const override;
  std::optional<std::string> find(std::string_view tool) override;
  void share(const std::string& path) override;
  Reply run(const Command& command, const Unwanted& unwanted) override;
  [[nodiscard]] bool keeps_warm(const std::string& /*runtime*/) const override { return true; }
  void vouch_for(const Command& command, Reply& reply) const override;  // Each system's.

  // As share(), but no more than this file or folder.
  void reveal(const std::filesystem::path& path);

 private:
  Reply run_tool(const Command& command, const Unwanted& unwanted);
  Reply run_tool_once(const Command& command, const Unwanted& unwanted);
  Reply run_fresh(const Command& command, const Unwanted& unwanted);
  Reply run_warm(const Command& command, const Unwanted& unwanted);
  [[nodiscard]] std::string plain(std::string text) const;
  [[nodiscard]] Reply reply_from(const RunFolder& folder, Execution ended,
                                 const Command& command) const;
  Spawn spawn_in(const RunFolder& folder, const Command& command);
  Spawn isolated(Spawn spawn, const std::filesystem::path& writable);

  ScratchFolder folder_;
  Furnish furnish_;
  std::mutex mutex_;  // For the next three.
  std::optional<Sandbox> sandbox_;
  std::map<std::string, std::string> with_stacks_;  // What with_judges_stack() gave.
  // Each under the words that started it.
  std::multimap<Arguments, std::unique_ptr<WarmRuntime>> idle_;
  std::future<void> on_the_side_;  // Last, so that it is waited for while the rest still stands.
};

}  // namespace tessera::judge
