#include "base/error.hpp"

#include <cerrno>
#include <new>
#include <system_error>

#include "messages/library.hpp"

namespace tessera {

Message message_of(const std::exception& error) {
  if (const auto* worded = dynamic_cast<const Error*>(&error)) return worded->message();
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return msg::out_of_memory();
  return Message::of(error.what());
}

Message system_cause(int code) {
  switch (code) {
    case ENOENT: return msg::no_such_file();
    case EACCES: return msg::permission_denied();
    case EISDIR: return msg::is_a_folder();
    case ENOTDIR: return msg::not_a_folder();
    case EEXIST: return msg::file_exists();
    case ENOSPC: return msg::disk_full();
    case EFBIG: return msg::file_too_large();
    case EROFS: return msg::read_only_disk();
    case EPIPE: return msg::broken_pipe();
    default: return Message::of(std::generic_category().message(code));
  }
}

}  // namespace tessera
