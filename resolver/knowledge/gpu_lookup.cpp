#include <array>

#include "resolver/knowledge/lookups.h"

namespace cudavet {
namespace {

using Models = std::vector<const GpuModel*>;

// Words that people often omit. If typed, they must match.
constexpr std::array<std::string_view, 14> kQualifiers{
    "geforce", "gtx", "rtx",    "gt",        "gts",        "tesla",  "quadro",
    "pro",     "ada", "pascal", "blackwell", "generation", "jetson", "grid"};

// Words that follow a model's name without making it another chip.
constexpr std::array<std::string_view, 21> kTrailers{
    "gb",  "g",        "pcie",    "sxm", "hbm", "e",      "laptop",
    "gpu", "mobile",   "with",    "max", "q",   "design", "lhr",
    "oc",  "founders", "edition", "fe",  "nvl", "mig",    "notebook"};

struct Name {
  Strings qualifiers;
  Strings core;
};

// Words end at punctuation and where letters meet digits, so "1080ti" equals "1080 Ti".
Name analyse(std::string_view spelling) {
  std::string spaced;
  for (const char c : lower(spelling)) {
    if (!spaced.empty() && is_digit(c) != is_digit(spaced.back())) spaced += ' ';
    spaced += is_alphanumeric(c) ? c : ' ';
  }
  Name name;
  for (const std::string& word : words(spaced)) {
    if (word == "nvidia") continue;
    (contains(kQualifiers, word) ? name.qualifiers : name.core).push_back(word);
  }
  return name;
}

bool is_trailer(const std::string& word) {
  constexpr std::size_t kLongestMemorySize = 3;
  return contains(kTrailers, word) || (is_digit(word.front()) && word.size() <= kLongestMemorySize);
}

bool starts_with(const Strings& whole, const Strings& head) {
  return !head.empty() && whole.size() >= head.size() &&
         std::equal(head.begin(), head.end(), whole.begin());
}

// How well a typed name matches a listed one: lower is better, and nullopt is no match.
std::optional<std::size_t> misfit(const Name& typed, const Name& known) {
  if (!all(typed.qualifiers, [&](const auto& word) { return contains(known.qualifiers, word); })) {
    return std::nullopt;
  }
  if (typed.core == known.core) {
    // "Quadro RTX 6000" is exact; a bare "Titan X" is not, although one product has that name.
    return !typed.qualifiers.empty() && typed.qualifiers.size() == known.qualifiers.size() ? 0 : 1;
  }
  const bool has_number = any(typed.core, [](const auto& word) { return is_digit(word.front()); });
  if (starts_with(known.core, typed.core) && (has_number || !typed.qualifiers.empty())) {
    return is_trailer(known.core[typed.core.size()]) ? 2 : 3;
  }
  if (starts_with(typed.core, known.core) &&
      std::all_of(typed.core.begin() + std::ssize(known.core), typed.core.end(), is_trailer)) {
    return 4 + typed.core.size() - known.core.size();
  }
  return std::nullopt;
}

// Whether `analyse` would produce `word`, but many times faster than calling it.
bool has_word(std::string_view spelling, const std::string& word) {
  const auto joins = [&](std::size_t at) {
    return at > 0 && at < spelling.size() && is_alphanumeric(spelling[at - 1]) &&
           is_alphanumeric(spelling[at]) && is_digit(spelling[at - 1]) == is_digit(spelling[at]);
  };
  constexpr unsigned kLowerCase = 0x20;
  for (std::size_t at = 0; at + word.size() <= spelling.size(); ++at) {
    if ((static_cast<unsigned char>(spelling[at]) | kLowerCase) ==
            static_cast<unsigned char>(word.front()) &&
        !joins(at) && !joins(at + word.size()) && lower(spelling.substr(at, word.size())) == word)
      return true;
  }
  return false;
}

Models best_fits(const KnowledgeBase& kb, const Name& typed) {
  Models best;
  std::size_t least = SIZE_MAX;
  for (const GpuModel& model : kb.gpus) {
    for (std::size_t i = 0; i <= model.aliases.size(); ++i) {
      const std::string& spelling = i < model.aliases.size() ? model.aliases[i] : model.name;
      if (!has_word(spelling, typed.core.front())) continue;
      const auto score = misfit(typed, analyse(spelling));
      if (!score || *score > least) continue;
      if (*score < std::exchange(least, *score)) best.clear();
      add_once(best, &model);
    }
  }
  return best;
}

// Accepts wrong brand names, such as "Tesla A100" and "GTX 2080".
Models fits_despite_brand(const KnowledgeBase& kb, Name name) {
  if (name.core.empty()) return {};
  Models models = best_fits(kb, name);
  std::erase_if(name.qualifiers, [](const std::string& word) {
    return word == "tesla" || word == "quadro" || word == "geforce" || word == "grid";
  });
  for (const char* brand : {"rtx", "gtx"}) {
    for (std::string& word : name.qualifiers) {
      if (word == "gtx" || word == "rtx") word = brand;
    }
    if (models.empty()) models = best_fits(kb, name);
  }
  return models;
}

MaybeVersion capability_from_text(std::string_view typed) {
  const std::string spelling = lower(trim(typed));
  if (auto dotted = Version::parse(spelling); dotted && dotted->size() == 2) return dotted;
  for (const std::string_view prefix : {"sm_", "sm", "compute_"}) {
    if (!spelling.starts_with(prefix)) continue;
    std::string_view digits = std::string_view(spelling).substr(prefix.size());
    if (digits.ends_with('a') || digits.ends_with('f')) digits.remove_suffix(1);
    const auto number = parse_integer(digits);
    if (!number || *number < 10 || *number > 999) return std::nullopt;
    return capability_of(static_cast<std::uint32_t>(*number));
  }
  return std::nullopt;
}

}  // namespace

Models gpus_named(const KnowledgeBase& kb, std::string_view typed) {
  // lspci puts the product in brackets, after the chip.
  if (const std::size_t open = typed.find('['); open != std::string::npos)
    typed = typed.substr(open + 1, typed.find(']', open) - open - 1);
  Name name = analyse(typed);
  Models models = fits_despite_brand(kb, name);
  if (!models.empty()) return models;

  const Architecture* generation = first_where(kb.architectures, [&](const Architecture& row) {
    return contains(name.core, lower(row.name));
  });
  // Card makers add words on either side, and people add a letter: 4070S, 3060m.
  const auto is_listed = [&](const std::string& word) {
    return any(kb.gpus, [&](const GpuModel& model) { return has_word(model.name, word); });
  };
  while (!name.core.empty() && name.core.front().size() > 2 &&
         !is_digit(name.core.front().front()) && !is_listed(name.core.front())) {
    name.core.erase(name.core.begin());
  }
  const auto names_a_model = [](const std::string& word) {
    return word == "titan" || (is_digit(word.front()) && word.size() > 1);
  };
  std::string dropped;
  while (any(name.core, names_a_model) && (models = fits_despite_brand(kb, name)).empty()) {
    dropped = name.core.back();
    name.core.pop_back();
  }
  // There is a 4090 and a 4080 Super, but no 4090 Super.
  if (dropped == "ti" || dropped == "super") return {};
  // Model numbers are reused, so an unknown word may name a later generation (except for Titans).
  const bool is_strange = !generation && !contains(name.core, "titan") && dropped.size() > 2 &&
                          !is_trailer(dropped) && !is_listed(dropped);
  const auto needs_its_generation = [&](const GpuModel* model) {
    const std::string word = lower(words(kb.architecture(model->compute_capability)->name).front());
    return has_word(model->name, word) && !has_word(typed, word);
  };
  if (is_strange && any(models, needs_its_generation)) return {};
  std::erase_if(models, [&](const GpuModel* model) {
    return generation && kb.architecture(model->compute_capability)->name != generation->name;
  });
  return models;
}

Gpu gpu_among(const Models& models, std::string_view typed) {
  Gpu gpu;
  const GpuModel& first = *models.front();
  gpu.first_driver = first.first_driver;
  gpu.product_class = first.product_class;
  for (const GpuModel* model : models) {
    if (!contains(gpu.capabilities, model->compute_capability)) {
      gpu.capabilities.push_back(model->compute_capability);
      gpu.meanings.push_back(model->name + " (" + model->compute_capability.str() + ")");
    }
    gpu.first_driver = std::min(gpu.first_driver, model->first_driver);
    if (model->product_class != gpu.product_class) gpu.product_class.clear();
  }
  const bool one_name = all(models, [&](const auto* model) { return model->name == first.name; });
  gpu.name = one_name ? first.name : std::string(trim(typed));
  if (gpu.capabilities.size() == 1) gpu.meanings.clear();
  return gpu;
}

std::optional<Gpu> gpu_from_text(const KnowledgeBase& kb, std::string_view typed) {
  if (const auto capability = capability_from_text(typed)) {
    return Gpu{.name = "sm_" + replace_all(capability->str(), ".", ""),
               .capabilities = {*capability}};
  }
  if (const std::string id = lower(trim(typed)); id.starts_with("10de:"))
    return gpu_from_pci_id(kb, id.substr(id.find(':') + 1));
  const Models models = gpus_named(kb, typed);
  if (models.empty()) return std::nullopt;
  return gpu_among(models, typed);
}

std::vector<Gpu> gpus_from_text(const KnowledgeBase& kb, std::string_view typed) {
  constexpr std::string_view kSeparators = " ,;+&/";
  const auto may_be_a_name = [](std::string_view piece) {
    const Strings core = analyse(piece).core;
    const bool is_memory = core.size() > 1 && contains(words("g gb gib mb mib"), core[1]);
    return !is_memory && any(core, [](const std::string& word) {
      return is_digit(word.front()) || word == "titan";
    });
  };
  // Do not split an lspci line, which has the chip's name before the product's.
  for (std::size_t end = has(typed, "[") ? std::string::npos : typed.find_first_of(kSeparators);
       end != std::string::npos; end = typed.find_first_of(kSeparators, end + 1)) {
    const std::string_view head = typed.substr(0, end);
    const std::string_view rest = typed.substr(end + 1);
    if (!may_be_a_name(head) || !may_be_a_name(rest)) continue;
    const auto first = gpu_from_text(kb, head);
    std::vector<Gpu> gpus = first ? gpus_from_text(kb, rest) : std::vector<Gpu>();
    // In nvidia-smi output, a version after a name is the capability or driver, not another GPU.
    if (gpus.empty() ||
        (Version::parse(trim(rest)) && has(rest, ".") && !capability_from_text(head)))
      continue;
    gpus.insert(gpus.begin(), *first);
    return gpus;
  }
  const auto gpu = gpu_from_text(kb, typed);
  return gpu ? std::vector{*gpu} : std::vector<Gpu>();
}

std::optional<Gpu> gpu_from_pci_id(const KnowledgeBase& kb, std::string_view pci_id) {
  Models models;
  Strings names;
  for (const GpuModel& model : kb.gpus) {
    if (!contains(model.pci_ids, pci_id)) continue;
    models.push_back(&model);
    names.push_back(model.name);
  }
  if (models.empty()) return std::nullopt;
  return gpu_among(models, join(names, " / "));
}

MaybeText nearest_gpu_name(const KnowledgeBase& kb, std::string_view typed) {
  std::map<std::string, std::string> names;
  Strings spellings;
  for (const GpuModel& model : kb.gpus) {
    const Strings name_words = words(model.name, " -");
    for (auto from = name_words.begin(); from != name_words.end(); ++from) {
      for (auto to = name_words.end(); to != from; --to) {
        const std::string spelling = join({from, to}, " ");
        if (names.emplace(spelling, model.name).second) spellings.push_back(spelling);
      }
    }
  }
  const auto best = nearest(replace_all(lower(typed), "nvidia ", ""), spellings);
  if (!best) return std::nullopt;
  return names[*best];
}

}  // namespace cudavet
