#include "cli/output/script/command.h"
#include "cli/output/script/scripts.h"
#include "cli/output/script/settings.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

using Kind = Step::Kind;

constexpr const char* kOptions = R"ps($ErrorActionPreference = 'Stop'
$options = @($args | ForEach-Object { "$_" -replace '-' })
if ($options | Where-Object { $_ -notin 'dryrun', 'undo', 'anymachine' }) { Write-Host 'Options: --dry-run, --undo, --any-machine'; exit 2 }
$dryRun = $options -contains 'dryrun')ps";

// Before 7.3, PowerShell drops the quotes inside an argument.
constexpr const char* kMachinery = R"ps(function Run([string[]]$Words) {
  Write-Host "+ $($Words -replace '://.*@', '://****@')"
  if ($dryRun) { return }
  $rest = @($Words | Select-Object -Skip 1)
  if ($PSVersionTable.PSVersion -lt [version]'7.3') { $rest = @($rest -replace '"', '\"') }
  & $Words[0] @rest
  if ($LASTEXITCODE) { exit $LASTEXITCODE }
}
function Expect($What, $Wanted, $Found) {
  if ($Wanted -eq $Found -or $options -contains 'anymachine') { return }
  Write-Host "This script was written for $What $Wanted, and here it is $Found."
  if (-not $dryRun) { Write-Host 'Run cudavet on this machine, or pass --any-machine.'; exit 1 }
}
# Notes a call for --undo, which runs them last first.
function OnUndo($Verb, [string[]]$Words) {
  if ($dryRun) { return }
  $null = [IO.Directory]::CreateDirectory((Split-Path $journal))
  [IO.File]::AppendAllText($journal, (ConvertTo-Json -Compress (@($Verb) + $Words)) + "`n")
}
function Discard([string[]]$Paths) {
  Write-Host "+ remove $Paths"
  if (-not $dryRun) { $Paths | Where-Object { Test-Path -LiteralPath $_ } | ForEach-Object { Remove-Item -LiteralPath $_ -Recurse -Force } }
}
function Restore([string[]]$Pair) { if (-not $dryRun) { Set-Item -LiteralPath "env:$($Pair[0])" $(if ($Pair[1]) { $Pair[1] }) } }
function Rewrite([string[]]$Pair) { if (-not $dryRun) { [IO.File]::WriteAllText($Pair[0], $Pair[1]) } }
if ($options -contains 'undo') {
  $lines = @(if (Test-Path -LiteralPath $journal) { [IO.File]::ReadAllLines($journal) })
  for ($i = $lines.Count - 1; $i -ge 0; $i--) {
    $verb, $words = (ConvertFrom-Json $lines[$i])
    & $verb $words
    if (-not $dryRun) { [IO.File]::WriteAllLines($journal, [string[]]@($lines | Select-Object -First $i)) }
  }
  Discard $journal
  exit 0
})ps";

constexpr const char* kCreate =
    R"ps(function Create($Folder, [string[]]$Words) { # once, and afresh if it was cut short
  if ((Test-Path -LiteralPath $Folder) -and -not (Test-Path -LiteralPath "$Folder.unfinished")) { Write-Host "$Folder is already there."; return }
  OnUndo Discard $Folder, "$Folder.unfinished"
  if (-not $dryRun) { $null = [IO.Directory]::CreateDirectory((Split-Path $Folder)); Rewrite "$Folder.unfinished", ''; Discard $Folder }
  Run $Words
  Discard "$Folder.unfinished"
})ps";

constexpr const char* kTrack =
    R"ps(function Backup($Python, [string[]]$Words) {
  $file = [IO.Path]::GetTempFileName()
  [IO.File]::WriteAllText($file, $backup)
  try { & $Python -I $file @Words } finally { [IO.File]::Delete($file) }
  if ($LASTEXITCODE) { exit $LASTEXITCODE }
}
function Track($Tool, $Python, [string[]]$Replaces, [string[]]$Words) { # keeps the files that it replaces, for --undo
  if ($dryRun) { Run $Words; return }
  # --undo may be run in another environment.
  $Python = "$(& $Python -I -c 'import sys; print(sys.executable)')"
  $store = "$(Backup $Python (@('begin') + $Replaces))"
  $notes = if (Test-Path -LiteralPath $journal) { [IO.File]::ReadAllText($journal) }
  OnUndo PutBack $Tool, $Python, $store
  try { Run $Words } finally {
    $status = $LASTEXITCODE
    Backup $Python 'end', $store
    $global:LASTEXITCODE = $status
    if (-not (Test-Path -LiteralPath $store)) { Rewrite $journal, $notes }
  }
}
function PutBack([string[]]$Note) {
  $tool, $python, $store = $Note
  $names = @(-split "$(Backup $python 'installed', $store)")
  if ($names -and $tool -eq 'uv') { Run (@('uv', 'pip', 'uninstall', '--python', $python) + $names) }
  elseif ($names) { Run (@($python, '-m', 'pip', 'uninstall', '--yes') + $names) }
  Write-Host "+ put back the files in $store"
  if (-not $dryRun) { Backup $python 'restore', $store }
})ps";

constexpr const char* kSecret =
    R"ps(function Secret($Name, $Address, $Pattern, $File) { # the address with its password, which this script does not hold
  if ($dryRun -or (Test-Path "env:$Name")) { return }
  $value = if ($File -and (Test-Path -LiteralPath $File)) { [regex]::Match([IO.File]::ReadAllText($File), $Pattern).Value }
  if (-not $value) { Write-Host "Set $Name to $Address, with its secret, and run this again."; exit 1 }
  Set-Item "env:$Name" $value
})ps";

constexpr const char* kSave = R"ps(function Save($Path, [string[]]$Lines) {
  Write-Host "+ write $Path"
  if ($dryRun) { return }
  if (-not (Test-Path -LiteralPath $Path)) { OnUndo Discard $Path }
  [IO.File]::WriteAllLines($Path, $Lines)
})ps";

constexpr const char* kRaise =
    R"ps(function Raise($Key, $Name, $Least) { # a number in the registry, which takes an administrator
  $old = @(reg query $Key) -match "^\s+$Name\s" | Select-Object -First 1
  $null, $type, $value = "$old".Trim() -split '\s+', 3
  if ($type -eq 'REG_DWORD' -and [uint32]$value -ge $Least) { Write-Host "$Name is already $([uint32]$value)."; return }
  Write-Host "Setting $Name needs a console that runs as administrator, and counts only after a reboot."
  Run 'reg', 'add', $Key, '/v', $Name, '/t', 'REG_DWORD', '/d', $Least, '/f'
  if ($old) { OnUndo Run 'reg', 'add', $Key, '/v', $Name, '/t', $type, '/d', $value, '/f' }
  else { OnUndo Run 'reg', 'delete', $Key, '/v', $Name, '/f' }
})ps";

constexpr const char* kKeep = R"ps('@
if (-not (Test-Path -LiteralPath $file)) { OnUndo Discard $file }
elseif ([IO.File]::ReadAllText($file) -cne $content) { OnUndo Rewrite $file, ([IO.File]::ReadAllText($file)) }
Rewrite $file, $content
Write-Host "To use this in another session, or from `$PROFILE:`n  . '$($file -replace "'", "''")'")ps";

std::string array_of(const Command& command) {
  const std::string list = spelled(command, powershell_word, ", ");
  return text("@({})", calls(command, "cudavet") ? "$cudavet" + list.substr(list.find(',')) : list);
}

// Steps that need sudo are left to the bash script, which can undo them.
bool can_run(const Step& step) {
  return step.kind == Kind::run &&
         !any(step.commands, [](const Command& command) { return calls(command, "sudo"); });
}

void check_machine(const Script& script, Strings& body) {
  const Host& host = script.setup.snapshot.host;
  if (host.os) {
    body.emplace_back("# Make sure that this is the machine that the fix is for.");
    body.push_back(
        text("Expect 'the system' {} $(if ($env:OS -eq 'Windows_NT') {{ 'Windows' }} else {{ "
             "'Linux' }})",
             host.os == Os::windows ? "Windows" : "Linux"));
  }
  if (!script.host_name.empty())
    body.push_back(
        text("Expect 'the host' {} ([Net.Dns]::GetHostName())", powershell_word(script.host_name)));
}

// The script runs in the user's own session, so it goes back to their folder afterwards.
Strings in_working_folder(const Script& script, const std::string& line) {
  const auto folder = script.working_folder();
  if (!folder) return {line};
  return {
      text("Push-Location -LiteralPath $(if (Test-Path -LiteralPath {0}) {{ {0} }} else {{ '.' }})",
           powershell_word(*folder)),
      text("try {{ {} }} finally {{ Pop-Location }}", line)};
}

void carry_out(const Script& script, const Step& step, Strings& functions, Strings& body) {
  append(body, {"", comment(step.remark)});
  for (const SecretAddress& secret : step.secrets) {
    add_once(functions, kSecret);
    body.push_back("Secret " +
                   spelled({secret.variable, secret.masked, pattern_of(secret), secret.file},
                           powershell_word));
  }
  if (step.file) {
    add_once(functions, kSave);
    body.push_back(text("Save {} @({})", powershell_word(step.file->path),
                        spelled(Command() + step.file->lines, powershell_word, ", ")));
  }
  for (const Command& command : step.commands) {
    if (step.makes && calls(command, "cudavet")) {
      append(body, {text("$isNew = -not (Test-Path -LiteralPath {})", powershell_word(*step.makes)),
                    "Run " + array_of(command),
                    text("if ($isNew) {{ OnUndo Run {} }}",
                         array_of({"cudavet", "uninstall", "--prefix", *step.makes}))});
    } else if (step.makes) {
      add_once(functions, kCreate);
      body.push_back(text("Create {} {}", powershell_word(*step.makes), array_of(command)));
    } else if (step.tracker) {
      const bool is_uv = step.tracker->manager == ChangeTracker::Manager::uv;
      add_once(functions, text("$backup = @'\n{}'@", kPackageBackup));
      add_once(functions, kTrack);
      append(body, in_working_folder(script, text("Track {} {} {} {}", is_uv ? "uv" : "pip",
                                                  powershell_word(step.tracker->python),
                                                  array_of(Command() + step.tracker->replaces),
                                                  array_of(command))));
    } else {
      append(body, in_working_folder(script, "Run " + array_of(command)));
    }
  }
}

void set_variables(const Step& step, Strings& body) {
  append(body,
         {"", comment(step.remark.empty() ? "Set the variables in this session." : step.remark)});
  for (const Setting& setting : step.settings) {
    const std::string line = powershell_settings({setting}).front();
    body.push_back(text("$old = $env:{0}; if ($dryRun) {{ Write-Host '+ set {0}' }} else {{ {1} }}",
                        setting.variable, line));
    body.push_back(
        text("if ($old -cne $env:{0}) {{ OnUndo Restore '{0}', $old }}", setting.variable));
  }
}

void keep_variables(const Script& script, Strings& body) {
  const Settings settings = settings_of(script.steps);
  if (settings.empty()) return;
  append(body, {"", "# Keep them in a file, for later sessions.",
                "$file = " + powershell_word(in_own_folder(script.file_name() + ".ps1")),
                "$content = @'"});
  append(body, powershell_settings(settings));
  body.emplace_back(kKeep);
}

}  // namespace

Strings powershell_script(const Script& script) {
  Strings lines = script.heading();
  if (!script.fix) return lines;
  Strings functions;
  Strings body;
  Strings left;
  check_machine(script, body);
  for (const Step& step : script.steps) {
    if (can_run(step)) {
      carry_out(script, step, functions, body);
    } else if (step.tdr_delay) {
      add_once(functions, kRaise);
      append(body, {"", "# Give kernels more time. Timeout detection stays on.",
                    text("Raise {} TdrDelay {}", powershell_word(kTdrKey), *step.tdr_delay)});
    } else if (step.kind == Kind::variable) {
      set_variables(step, body);
    } else {
      left.push_back("Write-Host " + powershell_word("- " + step.remark));
      for (const std::string& line : typed_lines(step))
        left.push_back("Write-Host " + powershell_word("    " + line));
    }
  }
  keep_variables(script, body);
  if (!left.empty()) append(body, {"", "Write-Host 'Left for you to do:'"});
  append(body, left);
  if (!script.fix->needs_reboot) {
    append(body, {"", "# Probe again: the exit status says whether the machine is sound now.",
                  text("if (Get-Command $cudavet -ErrorAction Ignore) {{ Run {} }}",
                       array_of(script.probe())),
                  "else { Write-Host 'Run cudavet to check the result.' }"});
  }
  append(lines,
         {"# Options: --dry-run shows the commands, --undo takes back what they did, and",
          "# --any-machine skips the check of the machine. The steps are at the end.", kOptions,
          "$journal = " + powershell_word(in_own_folder(script.file_name() + ".ps1.undo")),
          "$cudavet = " + powershell_word(script.program),
          "if (-not (Test-Path -LiteralPath $cudavet)) { $cudavet = 'cudavet' }"});
  append(lines, functions);
  append(lines, {kMachinery, ""});
  append(lines, body);
  return lines;
}

}  // namespace cudavet
