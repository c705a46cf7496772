#pragma once

#include <string>
#include <string_view>

#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/log_facts.h"
#include "resolver/util/pattern.h"

namespace cudavet {

// A text joined into one long line. Matching cannot see the line breaks, so different wrapping
// cannot change the result.
struct Transcript {
  struct Line {
    std::size_t offset;
    std::size_t number;
  };

  std::string shown;   // for quoting
  std::string folded;  // the same in lower case, for matching
  std::vector<Line> lines;
  bool was_thinned = false;

  // The lines that `span` touches, cut to a readable length.
  Quote quote(Span span) const;
  // The same text, assuming that a terminal wrapped its long lines in mid-word.
  Transcript rejoined() const;
  // Only the `kept` spans, with their original line numbers.
  Transcript only(const std::vector<Span>& kept) const;
};

// Streams a file, or standard input for "-". Keeps all of a short text. From a long one, keeps a
// bounded number of relevant lines at the start and the end. Throws InputError.
Transcript read_transcript(const std::string& path, const KnowledgeBase& kb);
Transcript transcript_of(std::string_view content, const KnowledgeBase& kb);

// Returns the facts for each machine in the text, the writer's first. Skips advice-only replies.
std::vector<LogFacts> read_log_facts(const Transcript& transcript, const KnowledgeBase& kb);

// The kind of project file that has this name, such as "dockerfile"; empty for any other name.
std::string project_file_named(const KnowledgeBase& kb, const std::string& path);

// Writes `line` to `plain` without colours, quote prefixes, timestamps, typographic characters,
// control characters or repeated spaces.
void make_plain(std::string_view line, std::string& plain);

}  // namespace cudavet
