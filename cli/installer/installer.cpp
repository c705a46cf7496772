#include "cli/installer/installer.h"

#include <thread>

#include "cli/installer/file_io.h"
#include "cli/installer/progress.h"
#include "cli/installer/staging.h"
#include "cli/installer/unpacking.h"
#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

// An unpacked archive is assumed to need at least this multiple of its size.
constexpr std::uint64_t kLeastGrowth = 2;

std::string nearest_folder(std::string path) {
  while (type_of(path) == fs::file_type::not_found && path.size() > 1) path = parent_of(path);
  return path;
}

bool is_same_release(const Product& a, const Product& b) {
  const auto agree = [](const MaybeVersion& x, const MaybeVersion& y) {
    return !x || !y || x->agrees_with(*y);
  };
  return agree(a.version, b.version) && agree(a.built_for, b.built_for);
}

class Installer {
 public:
  Installer(const Order& order, const Stack& machine, const Variables& environment, bool uses_cache)
      : order_(order),
        machine_(machine),
        environment_(environment),
        prefix_(fs::weakly_canonical(as_path(order.prefix)).string()),
        downloads_(environment, uses_cache, console_) {}

  Installation run(bool dry_run) {
    if (order_.mirror && order_.mirror->starts_with("http://"))
      warn(
          "The mirror is plain HTTP, so whoever is between you and it can change the manifests and "
          "their checksums.");
    read_prefix();
    try {
      const InstallPlan planned = plan_install(order_, machine_, record_, downloads_);
      archives_ = planned.archives;
      products_ = planned.products;
      for (const std::string& warning : planned.warnings) warn(warning);
      if (dry_run) std::ranges::for_each(archives_, check_given);
      compare_with_prefix();
      announce();
      if (!dry_run) carry_out(planned.archives);
    } catch (const InputError&) {
      downloads_.forget_manifests();
      throw;
    }
    return {{record_.products, archives_, warnings_}, download_size_};
  }

 private:
  void warn(const std::string& message) {
    if (contains(warnings_, message)) return;
    warnings_.push_back(message);
    console_.say("Warning: " + message);
  }

  void read_prefix() {
    if (!is_folder(nearest_folder(prefix_)))
      throw InputError("--prefix: '{}' is not a folder.", nearest_folder(prefix_));
    record_ = read_record(prefix_).value_or(
        Record{order_.platform, type_of(prefix_) == fs::file_type::not_found});
    if (record_.platform != order_.platform)
      throw InputError("'{}' holds an install for {}. Choose another --prefix.", order_.prefix,
                       record_.platform);
  }

  void admit(const Product& product) {
    Product* there = find_by(record_.products, &Product::kind, product.kind);
    if (there && !is_same_release(*there, product)) {
      throw InputError(
          "'{}' already holds {}. Give {} a --prefix of its own, or run 'cudavet uninstall' "
          "on this one first.",
          order_.prefix, *there, product);
    }
    if (!there) record_.products.push_back(product);
    if (there && !there->version) *there = product;
  }

  // Drops the archives that are already installed.
  void compare_with_prefix() {
    for (const Product& product : products_) {
      if (any_with(archives_, &Archive::kind, product.kind)) admit(product);
    }
    std::erase_if(archives_, [&](const Archive& archive) {
      const InstalledPart* part = record_.part(archive.name);
      return part && part->sha256 == archive.sha256 && is_whole(*part, prefix_);
    });
    for (const std::string& message : misfits(record_.products, machine_)) warn(message);
  }

  void announce() {
    if (archives_.empty()) return;
    std::uint64_t total = 0;
    for (const Product& product : products_)
      console_.say(text("{} for {}", product, order_.platform));
    for (const Archive& archive : archives_) {
      console_.say(text("  {:<24} {:<14} {:>9}",
                        archive.is_given ? name_of(archive.address) : archive.name, archive.version,
                        archive.size > 0 ? size_in_words(archive.size) : "unknown"));
      total += archive.size;
      download_size_ += downloads_.bytes_to_fetch(archive);
    }
    if (total > 0) {
      console_.say(
          text("Size: {}, of which {} is to be downloaded. Unpacked in {}, it takes twice as much "
               "or more.",
               size_in_words(total), size_in_words(download_size_), order_.prefix));
    }
    for (const Component kind : {Component::cuda, Component::cudnn}) {
      const Archive* first = find_by(archives_, &Archive::kind, kind);
      if (!first) continue;
      console_.say(
          text("Licence of {}: NVIDIA's terms apply. See {}each component's LICENSE, which goes to "
               "{}/share/doc.",
               title(kind), first->licence.empty() ? "" : shown_address(first->licence) + " and ",
               order_.prefix));
    }
    check_space(total * kLeastGrowth);
  }

  void check_space(std::uint64_t unpacked) const {
    const std::string target = nearest_folder(prefix_);
    const std::string store = downloads_.folder(target);
    const bool is_shared = os::are_on_one_device(target, store);
    const auto require = [](const std::string& folder, std::uint64_t needed, const char* way_out) {
      std::error_code error;
      const fs::space_info space = fs::space(as_path(folder), error);
      if (error || space.capacity == 0 || space.available >= needed) return;
      throw InputError(
          "there is not enough space in '{}': {} is free, and at least {} is needed. {}", folder,
          size_in_words(space.available), size_in_words(needed), way_out);
    };
    require(target, unpacked + (is_shared ? download_size_ : 0),
            "Choose another --prefix, or fewer components with --only.");
    require(store, download_size_, "Point XDG_CACHE_HOME elsewhere, or pass --no-cache.");
  }

  void take_given(Archive& archive, const Product& found) {
    Product product = found;
    const Wanted* wanted = find_by(order_.wanted, &Wanted::kind, product.kind);
    if (wanted && product.version && !wanted->allows(*product.version))
      throw InputError("--from: '{}' holds {}, not {}. Nothing was installed.",
                       shown_address(archive.address), product, wanted->typed);
    if (wanted && !product.version) product.version = wanted->pin;
    if (differs_from_known(archive, *machine_.kb))
      warn(
          text("{} has another checksum than NVIDIA's file of that name that we know. It may be "
               "another release, or damaged.",
               name_of(archive.address)));
    if (found.version && archive.version.empty()) archive.version = found.version->str();
    admit(product);
    const InstalledPart* there = record_.part(archive.name);
    if (there && archive.kind == Component::cuda && there->version != archive.version) {
      throw InputError(
          "'{}' already holds {} {}, and two releases of it cannot be mixed. Nothing was "
          "installed.",
          order_.prefix, archive.name, there->version);
    }
  }

  void carry_out(const std::vector<Archive>& planned) {
    StagingDirectory staging(prefix_, console_);
    // Another install may have finished in the meantime.
    read_prefix();
    archives_ = planned;
    compare_with_prefix();
    downloads_.fetch(archives_, staging.scratch());
    compare_with_prefix();
    if (archives_.empty() && is_activation_current(order_.prefix, record_)) return;

    const auto folder = [&](std::size_t i) { return text("{}/{}", staging.scratch(), i); };
    std::vector<InstalledPart> parts(archives_.size());
    std::vector<Product> found(archives_.size());
    std::atomic<std::size_t> done = 0;
    constexpr unsigned kMostAtOnce = 8;
    in_parallel(
        archives_.size(), std::clamp(std::thread::hardware_concurrency(), 1U, kMostAtOnce),
        [&](std::size_t i) {
          if (archives_[i].is_given) {
            found[i] = open_given(archives_[i], folder(i), *machine_.kb, environment_);
          } else {
            unpack_archive(archives_[i], folder(i));
          }
          parts[i] = describe_part(archives_[i], folder(i));
          ++done;
        },
        [&] {
          console_.progress(text("Unpacking: {} of {} done", done.load(), archives_.size()));
        });
    for (std::size_t i = 0; i < archives_.size(); ++i) {
      if (archives_[i].is_given) take_given(archives_[i], found[i]);
      parts[i].version = archives_[i].version;
      merge_trees(folder(i), staging.stage());
    }
    for (const std::string& message : misfits(record_.products, machine_)) warn(message);
    finish_stage(staging.stage(), order_.prefix, parts, record_);
    stop_if_interrupted();
    staging.commit();
  }

  const Order& order_;
  const Stack& machine_;
  const Variables& environment_;
  std::string prefix_;  // symlinks resolved
  Console console_;
  Downloads downloads_;
  Record record_;
  std::vector<Product> products_;
  std::vector<Archive> archives_;
  Strings warnings_;
  std::uint64_t download_size_ = 0;
};

}  // namespace

Installation install(const Order& order, const Stack& machine, const Variables& environment,
                     bool uses_cache, bool dry_run) {
  return Installer(order, machine, environment, uses_cache).run(dry_run);
}

}  // namespace cudavet
