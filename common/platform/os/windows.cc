// The platform layer for Windows 10 and later. The programs' manifest makes UTF-8 their code page,
// so the narrow calls take any text.
#include "common/platform/sockets.h"
// That comes first, because winsock2.h must precede windows.h.

#include <fcntl.h>
#include <io.h>
#include <iphlpapi.h>
#include <sddl.h>
#include <shellapi.h>
#include <unicode/unistr.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <csignal>
#include <future>
#include <thread>

#include "common/platform/folders.h"
#include "common/platform/interfaces.h"
#include "common/platform/process.h"
#include "common/platform/terminal.h"
#include "common/text/text.h"

namespace parlour::platform {
namespace {

namespace fs = std::filesystem;
using std::chrono::milliseconds;

constexpr milliseconds kPollInterval{10};

std::error_code ErrorUnless(bool succeeded) {
  if (succeeded) return {};
  return {static_cast<int>(GetLastError()), std::system_category()};
}

HANDLE AsHandle(std::intptr_t handle) {
  return reinterpret_cast<HANDLE>(handle);  // NOLINT(performance-no-int-to-ptr)
}

std::string Narrow(std::wstring_view text) {
  std::string narrow;
  return icu::UnicodeString(text.data(), static_cast<int>(text.size())).toUTF8String(narrow);
}

// Lets in only this user and the system. What is made inside a folder inherits that.
SECURITY_ATTRIBUTES* OnlyThisUser() {
  static SECURITY_ATTRIBUTES attributes = [] {
    alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    HANDLE token = nullptr;
    DWORD size = 0;
    char* id = nullptr;
    SECURITY_ATTRIBUTES made{.nLength = sizeof made};
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) ||
        !GetTokenInformation(token, TokenUser, user.data(), user.size(), &size) ||
        !ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &id) ||
        !ConvertStringSecurityDescriptorToSecurityDescriptorA(
            fmt::format("D:P(A;OICI;FA;;;{})(A;OICI;FA;;;SY)", id).c_str(), SDDL_REVISION_1,
            &made.lpSecurityDescriptor, nullptr))
      throw std::system_error(ErrorUnless(false), "Cannot tell which user this is");
    CloseHandle(token);
    LocalFree(id);
    return made;
  }();
  return &attributes;
}

HANDLE OpenShared(const fs::path& path, DWORD access, DWORD creation) {
  return CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                     OnlyThisUser(), creation, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

std::error_code WriteAndClose(HANDLE file, std::string_view bytes) {
  if (file == INVALID_HANDLE_VALUE) return ErrorUnless(false);
  DWORD written = 0;
  const auto error = ErrorUnless(
      (bytes.empty() || WriteFile(file, bytes.data(), bytes.size(), &written, nullptr)) &&
      FlushFileBuffers(file));
  CloseHandle(file);
  return error;
}

// Windows ends the process as soon as this returns from the closing of a window, or after five
// seconds.
BOOL WINAPI OnConsoleEvent(DWORD event) {
  if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) return FALSE;
  std::raise(SIGTERM);
  Sleep(INFINITE);
  return TRUE;
}

// A word of a command line, as the C runtime reads it back. Paths and addresses hold no quotes.
std::string Quoted(const std::string& word) {
  return '"' + word + std::string(word.size() - word.find_last_not_of('\\') - 1, '\\') + '"';
}

// Whether reading the pipe would not wait.
bool CanRead(HANDLE handle) {
  DWORD available = 0;
  return !PeekNamedPipe(handle, nullptr, 0, nullptr, &available, nullptr) || available > 0;
}

std::string ReadSome(HANDLE handle) {
  std::array<char, 4096> bytes{};
  DWORD count = 0;
  return {bytes.data(), ReadFile(handle, bytes.data(), bytes.size(), &count, nullptr) ? count : 0};
}

// A negative time has no limit.
bool WaitUntil(const std::function<bool()>& holds, milliseconds time_limit) {
  const auto deadline = std::chrono::steady_clock::now() + time_limit;
  while (!holds()) {
    if (time_limit.count() >= 0 && std::chrono::steady_clock::now() >= deadline) return false;
    std::this_thread::sleep_for(kPollInterval);
  }
  return true;
}

// Edits and echoes lines as a POSIX terminal does. The console's own line editor cannot be polled,
// and its echo cannot be turned off once it waits for a line.
class ConsoleInput {
 public:
  InputModes modes;

  bool IsReady() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    INPUT_RECORD record{};
    for (DWORD count = 0; PeekConsoleInputW(input, &record, 1, &count) && count > 0 &&
                          ReadConsoleInputW(input, &record, 1, &count);) {
      const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
      if (record.EventType == KEY_EVENT && key.bKeyDown && key.uChar.UnicodeChar != 0)
        Take(key.uChar.UnicodeChar);
    }
    if (!modes.edits_lines) ready_ += std::exchange(line_, {});
    return ended_ || !ready_.empty();
  }

  std::string Read() { return std::exchange(ready_, {}); }

  void Discard() {
    FlushConsoleInputBuffer(GetStdHandle(STD_INPUT_HANDLE));
    ready_.clear();
    line_.clear();
  }

 private:
  void Take(wchar_t unit) {
    constexpr std::wstring_view kEndKeys = L"\x04\x1A";  // Ctrl-D and Ctrl-Z.
    units_ += unit == '\r' ? L'\n' : unit;
    if (IS_HIGH_SURROGATE(unit)) return;
    const std::string key = Narrow(std::exchange(units_, {}));
    if (!modes.edits_lines || unit >= ' ' || key == "\n") {
      line_ += key;
      Echo(key);
      if (key == "\n") ready_ += std::exchange(line_, {});
    } else if (key[0] == modes.erase && !line_.empty()) {
      const std::string_view last = SplitCharacters(line_).back().bytes;
      for (int column = DisplayWidth(last); column > 0; --column) Echo("\b \b");
      line_.resize(line_.size() - last.size());
    } else if (line_.empty() && kEndKeys.find(unit) != std::wstring_view::npos) {
      ended_ = true;
    }
  }

  void Echo(std::string_view text) const {
    if (!modes.echoes) return;
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
  }

  std::wstring units_;  // The first half of a character.
  std::string line_;
  std::string ready_;
  bool ended_ = false;
};

// A process has one console.
ConsoleInput& Console() {
  static ConsoleInput console;
  return console;
}

// The next bytes of redirected input. A thread reads them, because not every kind of input can say
// whether a read would wait.
std::future<std::string>& NextInput() {
  static std::future<std::string> next;
  if (!next.valid()) {
    std::packaged_task read([] { return ReadSome(GetStdHandle(STD_INPUT_HANDLE)); });
    next = read.get_future();
    std::thread(std::move(read)).detach();
  }
  return next;
}

bool InputIsReady() {
  if (IsTerminal(Stream::kInput)) return Console().IsReady();
  return NextInput().wait_for(milliseconds(0)) == std::future_status::ready;
}

}  // namespace

// Files.

std::error_code CreatePrivateFolder(const fs::path& folder) {
  return ErrorUnless(CreateDirectoryW(folder.c_str(), OnlyThisUser()));
}

std::error_code CreatePrivateFile(const fs::path& file, std::string_view bytes) {
  return WriteAndClose(OpenShared(file, GENERIC_WRITE, CREATE_NEW), bytes);
}

// Rename waits for the disk, so a folder has nothing left to write.
std::error_code Sync(const fs::path& path) {
  if (std::error_code error; fs::is_directory(path, error)) return {};
  return WriteAndClose(OpenShared(path, GENERIC_WRITE, OPEN_EXISTING), "");
}

// A reader, such as a virus scanner, holds the rename up for as long as it has either file open.
std::error_code Rename(const fs::path& from, const fs::path& to) {
  std::error_code error;
  WaitUntil(
      [&] {
        error = ErrorUnless(MoveFileExW(from.c_str(), to.c_str(),
                                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        return error.value() != ERROR_ACCESS_DENIED && error.value() != ERROR_SHARING_VIOLATION;
      },
      std::chrono::seconds(1));
  return error;
}

std::error_code CheckWritable(const fs::path& path) {
  HANDLE file = OpenShared(path, FILE_WRITE_DATA, OPEN_EXISTING);
  return ErrorUnless(file != INVALID_HANDLE_VALUE && CloseHandle(file));
}

bool IsOpenToOthers(const fs::path& /*path*/) { return false; }

std::error_code GiveToOwnerOf(const fs::path& /*folder*/, const fs::path& /*file*/) { return {}; }

bool MeansDiskFull(int error) {
  return error == ERROR_DISK_FULL || error == ERROR_HANDLE_DISK_FULL;
}

bool IsOnNetworkFileSystem(const fs::path& folder) {
  std::array<wchar_t, MAX_PATH> volume{};
  return GetVolumePathNameW(folder.c_str(), volume.data(), volume.size()) &&
         GetDriveTypeW(volume.data()) == DRIVE_REMOTE;
}

// A file that is open without sharing cannot be opened again.
FileLock::FileLock(const fs::path& path) {
  const bool is_folder = fs::is_directory(path, error_);
  handle_ = reinterpret_cast<std::intptr_t>(
      CreateFileW((is_folder ? path / kFolderLockName : path).c_str(), GENERIC_WRITE, 0,
                  OnlyThisUser(), OPEN_ALWAYS, is_folder ? FILE_FLAG_DELETE_ON_CLOSE : 0, nullptr));
  error_ = ErrorUnless(handle_ != -1);
  if (error_.value() == ERROR_SHARING_VIOLATION)
    error_ = std::make_error_code(std::errc::operation_would_block);
}

FileLock::~FileLock() {
  if (handle_ != -1) CloseHandle(AsHandle(handle_));
}

int OpenMemoryFile() { return -1; }

std::error_code ReplaceMemoryFile(int /*descriptor*/, std::string_view /*bytes*/) {
  return std::make_error_code(std::errc::not_supported);
}

UsualFolders FoldersOfSystem() {
  return {"USERPROFILE", "AppData\\Local", "AppData\\Local\\parlour-state"};
}

// Processes.

void PrepareProcess() {
  SetConsoleCtrlHandler(OnConsoleEvent, TRUE);
  SetConsoleOutputCP(CP_UTF8);
  for (FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // Without a buffer, the C runtime sends a console the bytes of a character one by one.
  std::setvbuf(stdout, nullptr, _IOFBF, 1U << 16U);
  HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  if (DWORD mode = 0; GetConsoleMode(output, &mode))
    SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool WasDoubleClicked() {
  DWORD process = 0;
  return GetConsoleProcessList(&process, 1) == 1 && IsTerminal(Stream::kInput);
}

std::vector<int> SignalNumbers(std::initializer_list<Signal> signals) {
  if (std::ranges::count(signals, Signal::kStop) == 0) return {};
  return {SIGINT, SIGTERM, SIGBREAK};
}

void SuspendProcess() {}

void IgnoreWriteSignals() {}

void LowerThreadPriority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST); }

std::int64_t RaiseFileLimit() { return INT32_MAX; }

std::string UserName() {
  const char* name = std::getenv("USERNAME");
  return name == nullptr ? "" : name;
}

std::vector<std::string> Environment() {
  std::vector<std::string> entries;
  wchar_t* const block = GetEnvironmentStringsW();
  for (const wchar_t* entry = block; *entry != 0; entry += std::wcslen(entry) + 1)
    entries.push_back(Narrow(entry));
  FreeEnvironmentStringsW(block);
  return entries;
}

void SetVariableIfUnset(const char* name, const char* value) {
  if (std::getenv(name) == nullptr) _putenv_s(name, value);
}

std::string ProgramBeside(const std::string& name) {
  std::wstring self(32'768, 0);
  self.resize(GetModuleFileNameW(nullptr, self.data(), self.size()));
  const fs::path beside = fs::path(self).replace_filename(name + ".exe");
  std::error_code ignored;
  return fs::exists(beside, ignored) ? beside.string() : name;
}

void OpenInBrowser(const std::string& url) {
  ShellExecuteA(nullptr, "open", url.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

BackgroundProcess::BackgroundProcess(const Launch& launch) {
  std::string line;
  for (const std::string& word : launch.words) line += Quoted(word) + ' ';
  std::wstring variables;
  for (const std::string& entry : launch.environment) variables += fs::path(entry).native() + L'\0';
  HANDLE output = nullptr;
  // The program's output, its errors and its lock. It inherits no other handle.
  std::array<HANDLE, 3> handles{
      nullptr, OpenShared(launch.log.empty() ? "NUL" : launch.log, FILE_APPEND_DATA, OPEN_ALWAYS),
      AsHandle(launch.lock.handle())};
  CreatePipe(&output, handles.data(), nullptr, 0);
  for (HANDLE handle : handles)
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  STARTUPINFOEXW start{
      .StartupInfo = {.cb = sizeof start,
                      .dwFlags = STARTF_USESTDHANDLES,
                      .hStdOutput = handles[0],
                      .hStdError = handles[1]},
      .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            static_cast<void*>(handles.data()), sizeof handles, nullptr, nullptr);
  PROCESS_INFORMATION process{};
  error_ = ErrorUnless(CreateProcessW(
      nullptr, fs::path(line).wstring().data(), nullptr, nullptr, TRUE,
      EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT | CREATE_NEW_PROCESS_GROUP,
      variables.data(), nullptr, &start.StartupInfo, &process));
  DeleteProcThreadAttributeList(start.lpAttributeList);
  for (HANDLE handle : {handles[0], handles[1], process.hThread}) CloseHandle(handle);
  process_ = reinterpret_cast<std::intptr_t>(process.hProcess);
  output_ = reinterpret_cast<std::intptr_t>(output);
}

BackgroundProcess::~BackgroundProcess() {
  CloseHandle(AsHandle(output_));
  CloseHandle(AsHandle(process_));
}

std::string BackgroundProcess::Read(milliseconds time_limit) const {
  return WaitUntil([this] { return CanRead(AsHandle(output_)); }, time_limit)
             ? ReadSome(AsHandle(output_))
             : "";
}

void BackgroundProcess::Kill() const {
  if (TerminateProcess(AsHandle(process_), 1)) WaitForSingleObject(AsHandle(process_), INFINITE);
}

// The network.

std::vector<Interface> SystemInterfaces() {
  std::vector<IP_ADAPTER_ADDRESSES> buffer(256);
  ULONG size = buffer.size() * sizeof buffer[0];
  if (GetAdaptersAddresses(
          AF_INET, GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER,
          nullptr, buffer.data(), &size) != NO_ERROR)
    return {};
  std::vector<Interface> interfaces;
  for (const auto* adapter = buffer.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
      continue;
    const bool is_lan =
        adapter->IfType == IF_TYPE_ETHERNET_CSMACD || adapter->IfType == IF_TYPE_IEEE80211;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      const std::uint32_t address =
          ntohl(reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr.s_addr);
      const auto netmask = static_cast<std::uint32_t>(~0ULL << (32U - entry->OnLinkPrefixLength));
      interfaces.push_back({Narrow(adapter->FriendlyName),
                            asio::ip::address_v4(address).to_string(), address, netmask,
                            is_lan && ~netmask > 1});
    }
  }
  return interfaces;
}

// Windows always gives the port back. Its SO_REUSEADDR would let another program take the port
// over.
void ClaimPort(asio::ip::tcp::acceptor& acceptor) {
  acceptor.set_option(asio::detail::socket_option::boolean<SOL_SOCKET, SO_EXCLUSIVEADDRUSE>(true));
}

void DropIfPeerVanishes(int socket) {
  constexpr int kLongestRetransmission = 5;  // TCP_MAXRT, in seconds.
  constexpr int kIdle = 3;                   // TCP_KEEPIDLE. Ten probes follow, a second apart.
  const auto set = [socket](int level, int option, int value) {
    setsockopt(socket, level, option, reinterpret_cast<const char*>(&value), sizeof value);
  };
  set(IPPROTO_TCP, kLongestRetransmission, 15);
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
  set(IPPROTO_TCP, kIdle, 60);
}

bool WakeAfterBytes(int /*socket*/, int /*bytes*/) { return false; }

// Two open connections to one port never have the same peer.
std::uint64_t SocketIdentity(int socket) {
  sockaddr_in6 peer{};
  int size = sizeof peer;
  if (getpeername(socket, reinterpret_cast<sockaddr*>(&peer), &size) != 0) return 0;
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(&peer), sizeof peer});
}

void SendFrom(std::uint32_t /*source*/, asio::ip::udp::socket& socket, asio::ip::udp::endpoint to,
              std::string datagram) {
  sendto(socket.native_handle(), datagram.data(), static_cast<int>(datagram.size()), 0, to.data(),
         static_cast<int>(to.size()));
}

bool GrpcAdoptsSockets() { return false; }

// The terminal.

bool IsTerminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE - static_cast<DWORD>(stream)), &mode);
}

int TerminalWidth() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  return GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen) ? screen.dwSize.X : 0;
}

std::optional<InputModes> GetInputModes() {
  return IsTerminal(Stream::kInput) ? std::optional(Console().modes) : std::nullopt;
}

void SetInputModes(const InputModes& modes) { Console().modes = modes; }

bool HasInput() { return GetFileType(GetStdHandle(STD_INPUT_HANDLE)) != FILE_TYPE_UNKNOWN; }

std::optional<std::string> ReadInput(int timeout_ms) {
  if (!WaitUntil(InputIsReady, milliseconds(timeout_ms))) return std::nullopt;
  return IsTerminal(Stream::kInput) ? Console().Read() : NextInput().get();
}

void DiscardInput() { Console().Discard(); }

// Windows cannot wait for a pipe or a console together with sockets, so this polls.
struct InputWatcher::Impl {
  asio::steady_timer timer;
};

InputWatcher::InputWatcher(asio::io_context& context)
    : impl_(new Impl{asio::steady_timer(context)}) {}

InputWatcher::~InputWatcher() = default;

void InputWatcher::Await(std::function<void()> task) {
  if (InputIsReady()) {
    asio::post(impl_->timer.get_executor(), std::move(task));
    return;
  }
  impl_->timer.expires_after(kPollInterval);
  impl_->timer.async_wait([this, task = std::move(task)](std::error_code error) {
    if (!error) Await(task);
  });
}

}  // namespace parlour::platform

// GCC 12.2 makes a path from a string with mbrtowc, which in this C runtime cannot read UTF-8. The
// linker's --wrap puts this in its place. A character that takes two units is read in two calls.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* low_surrogate) {
  constexpr std::size_t kHalf = 2;
  if (*low_surrogate != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*low_surrogate, 0));
    return kHalf;
  }
  const auto [point, read] = parlour::SplitCharacters({bytes, std::min(size, 2 * kHalf)}).front();
  const icu::UnicodeString units(static_cast<UChar32>(point));
  *unit = units[0];
  if (units.length() == 1) return read.size();
  *low_surrogate = units[1];
  return kHalf;
}
