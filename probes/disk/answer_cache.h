#pragma once

#include <optional>
#include <string>

#include "resolver/model/variables.h"

namespace cudavet {

// Makes and names our folder under XDG_CACHE_HOME, ~/.cache or LOCALAPPDATA. Empty if there is
// none, or if it belongs to another user, as it may under sudo.
std::string cache_folder(const Variables& environment);

// Keeps children's answers between runs, one small file for each subject. Any trouble with the
// folder or a file only makes it a miss.
class AnswerCache {
 public:
  // Keeps nothing.
  AnswerCache() = default;
  explicit AnswerCache(const Variables& environment);

  // `state` must hold everything that the answer depends on.
  MaybeText find(const std::string& subject, const std::string& state) const;
  void store(const std::string& subject, const std::string& state, const std::string& answer) const;

 private:
  std::string file_for(const std::string& subject) const;

  std::string folder_;
};

}  // namespace cudavet
