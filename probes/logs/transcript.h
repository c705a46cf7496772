#pragma once

#include <string>
#include <string_view>

#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/log_facts.h"
#include "resolver/util/pattern.h"

namespace cudavet {

// A text as one long line. Since nothing that reads it can see where the lines ended, wrapping them
// differently cannot change the answer.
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
  // The same text, supposing that a terminal broke its long lines in the middle of words.
  Transcript rejoined() const;
  // Those parts of the text, with their own line numbers.
  Transcript only(const std::vector<Span>& kept) const;
};

// Streams a file, or "-". All of a short text is kept; of a long one, a bounded number of the lines
// that may matter, from its start and from its end. Throws InputError.
Transcript read_transcript(const std::string& path, const KnowledgeBase& kb);
Transcript transcript_of(std::string_view content, const KnowledgeBase& kb);

// One account for each machine that the text tells of, the writer's first. Replies that only give
// advice have none.
std::vector<LogFacts> read_log_facts(const Transcript& transcript, const KnowledgeBase& kb);

// The kind of project file that has this name, such as "dockerfile"; empty for any other name.
std::string project_file_named(const KnowledgeBase& kb, const std::string& path);

// A line as it was before it was coloured, quoted, stamped or pasted through a word processor: in
// `plain`, with single spaces and no control characters.
void make_plain(std::string_view line, std::string& plain);

}  // namespace cudavet
