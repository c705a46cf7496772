#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "probes/system/file_system.h"

// File I/O. Each failure throws an InputError that names the file and the reason.
namespace cudavet {

// "cannot DOING 'PATH': the reason in errno."
[[noreturn]] void fail_to(std::string_view doing, const std::string& path);

Descriptor open_file(const std::string& path, int flags, unsigned mode = 0666);
void write_to(const Descriptor& file, std::string_view bytes, const std::string& path);
// A network file system may report a full disk only on flush.
void flush(const Descriptor& file, const std::string& path);
void write_file(const std::string& path, std::string_view content);
void read_blocks(const std::string& path, const std::function<void(std::string_view)>& take);
std::string read_file(const std::string& path, std::size_t limit);
std::string sha256_of_file(const std::string& path);
std::string sha256_of(std::string_view content);

// Does not follow symlinks.
std::filesystem::file_type type_of(const std::string& path);
// Removes read-only entries too, and ignores errors.
void remove_tree(const std::string& path);

// Opens or creates the file and waits for its lock. The lock's holder may delete the file.
Descriptor lock_file(const std::string& path, const std::function<void()>& before_waiting);

// "1.5 GB"
std::string size_in_words(std::uint64_t bytes);

}  // namespace cudavet
