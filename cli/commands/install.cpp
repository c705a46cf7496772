
#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/commands/output.h"
#include "cli/installer/downloads.h"
#include "cli/installer/file_io.h"
#include "cli/installer/installer.h"
#include "cli/installer/progress.h"
#include "cli/installer/staging.h"
#include "cli/output/script/command.h"
#include "probes/system/file_system.h"
#include "probes/system/system_calls.h"
#include "resolver/model/error.h"
#include "resolver/stack/setup.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"
#include "resolver/util/paths.h"
#include "resolver/util/strings.h"

namespace cudavet {
namespace {

std::string prefix_of(const Options& options) {
  std::string typed = options.prefix.value_or("");
  if (typed.empty()) throw InputError("'{}' needs the folder: add --prefix DIR.", options.command);
  // The shell does not expand the tilde in --prefix=~/cuda.
  if (const auto home = value_of(os::environment(), os::kIsWindows ? "USERPROFILE" : "HOME");
      home && typed.starts_with("~/"))
    typed.replace(0, 1, *home);
  const fs::path path = fs::absolute(as_path(typed));
  std::string prefix = without_trailing_slashes(
      (has(typed, "..") ? fs::weakly_canonical(path) : path.lexically_normal()).string());
  if (name_of(prefix).empty())
    throw InputError("--prefix: choose a folder of its own, not the root.");
  return prefix;
}

std::string platform_of(const Setup& setup) {
  const Host& host = setup.snapshot.host;
  if (host.os && (host.os == Os::windows) != os::kIsWindows)
    throw InputError(os::kIsWindows
                         ? "cudavet.exe lays out NVIDIA's archives for Windows, not for Linux."
                         : "'install' here lays out NVIDIA's archives for Linux, not for Windows.");
  if (os::kIsWindows) return "windows-x86_64";
  if (host.arch == "aarch64") return setup.stack.embedded() ? "linux-aarch64" : "linux-sbsa";
  return "linux-" + (host.arch.empty() ? "x86_64" : host.arch);
}

Order order_of(const Options& options) {
  Order order{.prefix = prefix_of(options),
              .from = options.from,
              .sha256 = lower(options.sha256.value_or(""))};
  if (has(order.prefix, os::kIsWindows ? ";" : ":"))
    throw InputError("--prefix: a folder with a {} in its name cannot be put on a search path.",
                     os::kIsWindows ? "semicolon" : "colon");
  for (const std::string& typed : options.operands) {
    const Wanted wanted = Wanted::read(typed);
    if (any_with(order.wanted, &Wanted::kind, wanted.kind))
      throw InputError("{} is named twice. Each version needs a --prefix of its own.",
                       title(wanted.kind));
    order.wanted.push_back(wanted);
  }
  if (order.wanted.empty() && order.from.empty())
    throw InputError(
        "'install' needs a product, such as cuda==12.4 or cudnn==9, or --from ARCHIVE.");
  if (options.sha256 && (order.from.size() != 1 || !is_hex(order.sha256, 64)))
    throw InputError("--sha256 takes 64 hexadecimal digits, and goes with one --from.");
  for (const std::string& names : options.only) append(order.only, words(names, ", "));
  const std::string mirror =
      options.mirror.value_or(value_of(os::environment(), "CUDAVET_MIRROR").value_or(""));
  if (options.mirror || !mirror.empty()) order.mirror = mirror_address(mirror);
  if (const auto cuda = options.stated_value("--cuda")) {
    order.cuda = Version::parse(*cuda);
    if (!order.cuda) throw InputError("--cuda: '{}' is not a version. Write it like 12.", *cuda);
  }
  return order;
}

Json products_value(const std::vector<Product>& products) {
  return each(products, [](const Product& product) {
    return Json::object({{"name", name(product.kind)},
                         {"version", product.version},
                         {"built_for_cuda", product.built_for}});
  });
}

std::string names_of(const std::vector<Product>& products) {
  return listed(list_of(products, &Product::str));
}

void report(const Options& options, const Order& order, const Installation& done) {
  const std::string activation = path_join(order.prefix, activation_file());
  if (options.format == "json") {
    const auto component = [](const Archive& archive) {
      return Json::object({{"name", archive.name},
                           {"version", unless_empty(archive.version)},
                           {"url", shown_address(archive.address)},
                           {"sha256", unless_empty(archive.sha256)},
                           {"size", archive.size}});
    };
    return write_output(options,
                        json_text(Json::object({{"schema", kSchema},
                                                {"prefix", order.prefix},
                                                {"dry_run", options.dry_run},
                                                {"products", products_value(done.plan.products)},
                                                {"components", each(done.plan.archives, component)},
                                                {"download_size", done.download_size},
                                                {"warnings", done.plan.warnings},
                                                {"activate", activation}})));
  }
  if (options.dry_run) return write_output(options, "This was a dry run: nothing was installed.\n");
  write_output(options,
               text("{} {} in {}.\nTo use it in a shell, or from its start-up file:\n  . {}\n",
                    done.plan.archives.empty() ? "Already installed:" : "Installed",
                    names_of(done.plan.products), printable(order.prefix),
                    (os::kIsWindows ? powershell_word : shell_word)(activation)));
}

// Converts std::filesystem's exceptions to InputError.
void with_plain_errors(const std::function<void()>& work) {
  try {
    with_interruptions(work);
  } catch (const fs::filesystem_error& error) {
    throw InputError("cannot use '{}': {}.", error.path1().string(), error.code().message());
  }
}

}  // namespace

int run_install(const Options& options) {
  with_plain_errors([&] {
    const Order order = order_of(options);
    const KnowledgeBase kb = load_knowledge(options.kb);
    // Here --cuda may be a major version alone, and only chooses cuDNN's build.
    Options looking = options;
    looking.command = "check";
    looking.stated.erase("--cuda");
    const Snapshot snapshot = make_snapshot(looking, kb);
    const Request request{.no_gpu = options.no_gpu};
    const Setup setup(snapshot, request, kb);
    Order placed = order;
    placed.platform = platform_of(setup);
    report(options, placed,
           install(placed, setup.stack, os::environment(), !options.no_cache, options.dry_run));
  });
  return kOk;
}

int run_uninstall(const Options& options) {
  with_plain_errors([&] {
    const std::string typed = prefix_of(options);
    const std::string prefix = fs::weakly_canonical(as_path(typed)).string();
    Console console;
    std::optional<StagingDirectory> staging;
    if (!options.dry_run && is_folder(prefix)) staging.emplace(prefix, console);
    const std::optional<Record> record = read_record(prefix);
    if (!record)
      throw InputError("'{}' holds nothing that cudavet installed, so nothing was removed.", typed);
    const Removal removal = remove_install(prefix, *record, options.dry_run);
    if (options.format == "json") {
      return write_output(options,
                          json_text(Json::object({{"schema", kSchema},
                                                  {"prefix", typed},
                                                  {"dry_run", options.dry_run},
                                                  {"products", products_value(record->products)},
                                                  {"removed_files", std::uint64_t{removal.files}},
                                                  {"kept", removal.kept}})));
    }
    std::string said = text(
        "{} {} from {}: {} files, {}.\n", options.dry_run ? "Would remove" : "Removed",
        names_of(record->products), printable(typed), removal.files, size_in_words(removal.bytes));
    for (const std::string& path : removal.kept)
      said += text("Kept {}, which has changed since it was installed.\n", printable(path));
    write_output(options, said);
  });
  return kOk;
}

}  // namespace cudavet
