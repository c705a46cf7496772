#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "probes/system/file_system.h"
#include "resolver/model/variables.h"
#include "resolver/util/strings.h"

// What Linux and Windows do in different ways. Text is UTF-8, and a failure sets errno. Calls that
// take only a descriptor are the same on both.
namespace cudavet::os {

extern const bool kIsWindows;

// Flags for `open`, beside POSIX's. On Windows they are zero.
extern const int kNoWait;
extern const int kNoFollow;

// An open file can still be renamed or removed.
Descriptor open(const std::string& path, int flags, unsigned mode = 0666);
// Writes a new file beside `path` and renames it, so that not even Ctrl-C leaves a part. `mode` is
// that of `open`; `before_renaming` is given the new file's path.
bool write_whole(const std::string& path, std::string_view content, unsigned mode,
                 const std::function<void(const std::string&)>& before_renaming = {});
bool write_all(int fd, std::string_view bytes);
// It replaces a file that is there.
bool rename(const std::string& from, const std::string& to);
bool unlink(const std::string& path);
bool mkdir(const std::string& path, unsigned mode);
bool rmdir(const std::string& path);
bool symlink(const std::string& target, const std::string& path);
bool link(const std::string& existing, const std::string& path);
bool may_write(const std::string& path);
// False with EWOULDBLOCK if another process holds it.
bool try_lock(const Descriptor& file);
// Whether `path` still names the file.
bool is_same_file(const Descriptor& file, const std::string& path);
bool are_on_one_device(const std::string& a, const std::string& b);
// Whether this is a part of a path that names an entry of its folder, and nothing else.
bool is_plain_name(std::string_view name);

// Sets up the standard streams, and returns the arguments.
Strings start_up(int argc, char** argv);
// On Windows, names are given the case that the rules use.
Variables environment();
std::string own_program();
std::string host_name();
std::string user_name();
// On Windows, that of every file.
std::uint32_t effective_user();
bool is_terminal(int fd);
// Of standard output, if that is a terminal that knows colours. Zero if it does not say.
std::optional<std::size_t> terminal_width();

// The signals that ask a program to end.
std::vector<int> ending_signals();
// On Linux, they wait until the work is done.
void with_signals_held(const std::function<void()>& work);
// A closed pipe or a file that grows too large then fails a write, which can be reported.
void ignore_write_signals();
// Does the work in a process that outlives a kill of this one, and waits. On Windows, does nothing.
void run_shielded(const std::function<void()>& work);
// Returns only if the program cannot be started.
void become(const std::string& program, Strings arguments, const Variables& variables);
// Gets the first megabytes of the heap in one call. Page by page, that takes a tenth of a plan's
// time.
void prepare_heap();

}  // namespace cudavet::os
