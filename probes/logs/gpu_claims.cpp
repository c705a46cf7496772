#include "probes/logs/claims.h"
#include "resolver/knowledge/lookups.h"
#include "resolver/stack/gpu_support.h"

namespace cudavet {
namespace {

using Models = std::vector<const GpuModel*>;

std::string without_maker(std::string_view name) {
  return std::string(
      trim(name.starts_with("nvidia")
               ? name.substr(name.find(' ') == std::string::npos ? name.size() : name.find(' '))
               : name));
}

Models starting_with(const KnowledgeBase& kb, std::string_view cut) {
  const std::string start = without_maker(cut);
  Models models;
  for (const GpuModel& model : kb.gpus) {
    if (!start.empty() && without_maker(lower(model.name)).starts_with(start))
      models.push_back(&model);
  }
  return models;
}

// Removes the models that do not fit, unless that would leave none.
template <class Predicate>
void narrow(Models& models, Predicate fits) {
  if (any(models, fits)) std::erase_if(models, [&](const GpuModel* model) { return !fits(model); });
}

// A claim includes the text after the GPU name, so use the longest run of words that is a name.
Models models_in(const KnowledgeBase& kb, const Claim& claim) {
  const std::string& value = claim.value;
  if (const std::size_t dots = value.find("...");
      dots != std::string::npos && claim.reliability >= Reliability::output) {
    if (Models models = starting_with(kb, value.substr(0, dots)); !models.empty()) return models;
  }
  constexpr std::size_t kMostWords = 7;
  std::string spaced = value.substr(0, value.find(". "));
  for (const std::string_view brand : {"quadro ", "geforce ", "tesla "})
    spaced = replace_all(spaced, trim(brand), brand);
  Strings parts = words(spaced, " .");
  parts.resize(std::min(parts.size(), kMostWords));
  for (; !parts.empty(); parts.pop_back()) {
    std::string name = join(parts, " ");
    if (name.size() > 4 && name.ends_with("0s") && !has(name, "l40") && !has(name, "v100"))
      name.pop_back();
    if (name.find_first_of("0123456789") == std::string::npos && !has(name, "titan") &&
        !has(name, "orin") && !has(name, "xavier") && !has(name, "jetson "))
      break;
    Models models = gpus_named(kb, name);
    if (models.empty()) continue;
    narrow(models, [&](const GpuModel* model) {
      return has(value, lower(kb.architecture(model->compute_capability)->name));
    });
    return models;
  }
  return {};
}

bool is_settled(const Models& models) {
  return all(models, [&](const GpuModel* model) {
    return model->compute_capability == models.front()->compute_capability;
  });
}

// nvidia-smi shows the nominal memory size minus what the card reserves.
void narrow_by_memory(const KnowledgeBase& kb, std::uint64_t shown, Models& models) {
  const auto sizes = kb.gpu_memory.whole();
  narrow(models, [&](const GpuModel* model) {
    const GpuMemory* row = find_by(sizes, &GpuMemory::name, model->name);
    return row && any(row->mib, [&](std::uint64_t nominal) {
             return shown <= nominal && shown * 100 >= nominal * 93;
           });
  });
}

MaybeVersion capability_in(const Claim& claim) {
  const Strings numbers = words(replace_all(claim.value, "minor:", ""), " .,");
  if (numbers.size() == 2) return Version::parse(join(numbers, "."));
  const std::string& digits = numbers.front();
  return digits.size() > 1
             ? Version::parse(digits.substr(0, digits.size() - 1) + "." + digits.back())
             : std::nullopt;
}

// "1080" can be a line number or an image height, and "l4" a layer. Such a name counts as a GPU
// only if the surrounding words suggest one.
bool is_meant_as_gpu(const Transcript& transcript, const Claim& claim) {
  const std::string_view shown = claim.span.in(transcript.shown);
  const bool is_number = parse_integer(shown).has_value();
  const bool is_short_word =
      shown.size() <= 3 || shown == "p100" || shown == "b100" || shown == "b200";
  if (claim.reliability > Reliability::own || (!is_number && !is_short_word)) return true;
  constexpr std::size_t kReach = 24;
  const std::string_view folded = transcript.folded;
  Strings before = words(text_before(folded, claim.span.begin, kReach), " (");
  const std::string_view rest = folded.substr(claim.span.end, kReach);
  Strings after = words(rest.substr(rest.starts_with('s') ? 1 : 0), " ,;/+|()");
  before.insert(before.begin(), 2, "");
  after.resize(2);
  const std::string& last = before.back();
  const auto is_among = [](const std::string& word, const char* list) {
    return contains(words(list), word);
  };
  const char* labels = "gpu gpus card cards graphics nvidia colab";
  if (is_among(last, "my our dual") || is_among(last.substr(0, last.find(':')), labels) ||
      (is_among(last, "is are") && is_among(before.end()[-2], labels)))
    return true;
  const bool follows_count =
      last == "x" ? before.end()[-2].size() == 1 : last.size() == 2 && last.ends_with('x');
  const bool follows_article =
      follows_count || is_among(last,
                                "a an the one two three four eight single new old on with and have "
                                "has got to using use or");
  const bool stands_apart = last.empty() || !is_alphanumeric(last.back());
  // In capitals, T4 is seldom anything else.
  const bool is_in_capitals = !is_number && shown != claim.value;
  if (is_in_capitals && (follows_article || is_among(after[0], labels))) return true;
  const bool names_a_part =
      is_among(after[0], "driver drivers cudnn ubuntu windows wsl wsl2") ||
      (after[0] == "cuda" && Version::parse_prefix(after[1]).value_or(Version()).size() > 1);
  if (!follows_article && (!stands_apart || !is_in_capitals)) return names_a_part && stands_apart;
  const bool ends_clause = rest.size() < 2 ||
                           has(",.;:)!?", rest.substr(rest.starts_with('s') ? 1 : 0, 1)) ||
                           rest.starts_with(" (");
  return names_a_part || ends_clause || is_among(after[0], labels) || after[0].ends_with("gb") ||
         is_among(after[0],
                  "and with on in is was are but which that laptop under running using has have "
                  "here now for at i it machine box node server rig instance so to or when too as");
}

struct Mention {
  const Claim* claim;
  Models models;
};

std::vector<Mention> mentions_in(const KnowledgeBase& kb, const Transcript& transcript,
                                 const std::vector<Claim>& claims) {
  constexpr std::size_t kMostNames = 12;
  std::vector<Mention> mentions;
  Strings tried;
  for (const Claim& claim : claims) {
    if (claim.fact != "gpu" || contains(tried, claim.value) || tried.size() == kMostNames ||
        !is_meant_as_gpu(transcript, claim))
      continue;
    tried.push_back(claim.value);
    if (Models models = models_in(kb, claim); !models.empty())
      mentions.push_back({&claim, std::move(models)});
  }
  sort_by(
      mentions, [](const Mention& one) { return one.claim->reliability; }, std::greater());
  return mentions;
}

void narrow_down(const KnowledgeBase& kb, const std::vector<Claim>& claims,
                 const std::vector<Mention>& mentions, const LogFacts& log, Mention& mention) {
  Models& models = mention.models;
  for (const Mention& other : mentions) {
    if (!is_settled(models) && other.claim->reliability < mention.claim->reliability)
      narrow(models, [&](const GpuModel* model) { return contains(other.models, model); });
  }
  const Claim* memory = first_where(claims, [&](const Claim& claim) {
    return claim.fact == "memory" && claim.span.begin > mention.claim->span.begin;
  });
  if (memory && !is_settled(models))
    narrow_by_memory(kb, static_cast<std::uint64_t>(parse_integer(memory->value).value_or(0)),
                     models);
  const MaybeVersion& driver = log.facts.driver;
  if (!driver || is_settled(models)) return;
  narrow(models, [&](const GpuModel* model) {
    return !driver_predates(kb, *driver, model->compute_capability) &&
           !driver_dropped(kb, *driver, model->compute_capability) &&
           !(model->first_driver && driver->major_part() < model->first_driver->major_part());
  });
}

}  // namespace

void read_gpus(const KnowledgeBase& kb, const Transcript& transcript,
               const std::vector<Claim>& claims, LogFacts& log) {
  std::vector<Mention> mentions = mentions_in(kb, transcript, claims);
  const auto is_capability = [](const Claim& claim) {
    return claim.fact == "capability" && capability_in(claim).value_or(Version()).major_part() > 0;
  };
  const Claim* stated = best_of(claims, is_capability, &Claim::reliability);
  const MaybeVersion capability = stated ? capability_in(*stated) : std::nullopt;
  const auto has_it = [&](const GpuModel* model) {
    return model->compute_capability == capability;
  };

  std::vector<Gpu>& gpus = log.facts.gpus;
  for (Mention& mention : mentions) {
    // A program lists every card, while prose names others for comparison.
    const bool is_extra = !gpus.empty() && mention.claim->reliability < Reliability::output;
    narrow(mention.models, has_it);
    narrow_down(kb, claims, mentions, log, mention);
    const Gpu gpu = gpu_among(mention.models, mention.claim->span.in(transcript.shown));
    const bool is_known = any(gpus, [&](const Gpu& other) {
      return any(other.capabilities,
                 [&](const Version& one) { return contains(gpu.capabilities, one); });
    });
    if (is_extra && !is_known && &mention == &mentions[1] &&
        mentions.front().claim->reliability >= Reliability::output &&
        mention.claim->reliability >= Reliability::prose)
      log.contradictions.push_back({"GPU", gpu.name, gpus.front().name,
                                    transcript.quote(mention.claim->span), log.quotes["gpu"]});
    if (is_extra || is_known) continue;
    gpus.push_back(gpu);
    gpus.back().driven = mention.claim->reliability >= Reliability::output;
    log.quotes.emplace("gpu", transcript.quote(mention.claim->span));
  }
  if (!capability ||
      any(gpus, [&](const Gpu& gpu) { return contains(gpu.capabilities, *capability); }))
    return;
  if (!gpus.empty() && stated->reliability <= mentions.front().claim->reliability) return;
  gpus = {gpu_from_text(kb, capability->str()).value_or(Gpu())};
  log.quotes["gpu"] = transcript.quote(stated->span);
}

}  // namespace cudavet
