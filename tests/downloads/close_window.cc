// Sends Parlour's programs the event that Windows sends when their window is closed. Wine's console
// has no button for that.
// clang-format off
#include <windows.h>
#include <tlhelp32.h>
#include <winternl.h>
// clang-format on

#include <string_view>

namespace {

// A new process group has a flag that makes it ignore Ctrl-C. Wine 8 drops every other console
// event too, which Windows does not, so the flag is cleared first.
void ClearConsoleFlags(HANDLE process) {
  constexpr int kOffsetOfConsoleFlags = 0x18;
  PROCESS_BASIC_INFORMATION basic{};
  NtQueryInformationProcess(process, ProcessBasicInformation, &basic, sizeof basic, nullptr);
  char* parameters = nullptr;
  ReadProcessMemory(process, &basic.PebBaseAddress->ProcessParameters, &parameters,
                    sizeof parameters, nullptr);
  const ULONG none = 0;
  WriteProcessMemory(process, parameters + kOffsetOfConsoleFlags, &none, sizeof none, nullptr);
}

// As Windows does, this calls CtrlRoutine on a new thread, and gives the process five seconds.
bool EndsOnClose(DWORD id) {
  const auto routine = reinterpret_cast<LPTHREAD_START_ROUTINE>(
      reinterpret_cast<void*>(GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine")));
  HANDLE process = OpenProcess(PROCESS_ALL_ACCESS, FALSE, id);
  ClearConsoleFlags(process);
  CreateRemoteThread(process, nullptr, 0, routine, reinterpret_cast<void*>(CTRL_CLOSE_EVENT), 0,
                     nullptr);
  return WaitForSingleObject(process, 5000) == WAIT_OBJECT_0;
}

}  // namespace

// Windows starts with the process that joined the console last.
int main() {
  for (const std::string_view name : {"parlour-server.exe", "parlour.exe"}) {
    HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32 entry{.dwSize = sizeof entry};
    for (BOOL more = Process32First(all, &entry); more; more = Process32Next(all, &entry)) {
      if (entry.szExeFile == name && !EndsOnClose(entry.th32ProcessID)) return 1;
    }
  }
}
