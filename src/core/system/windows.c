/* Paths are UTF-8 here too, because the manifest makes that the program's code page. */
#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <malloc.h>
#include <shellapi.h>
#include <stdio.h>

#include "base/memory.h"
#include "rules/random.h"
#include "system/os.h"

enum { TICKS_A_SECOND = 10000000, RENAME_TRIES = 100, RENAME_PAUSE_MS = 10, FRAME_MS = 15 };
#define SECONDS_FROM_1601_TO_1970 11644473600

/* Sets errno from Windows' last error, and returns false. */
static bool failed(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: errno = EACCES; break;
    case ERROR_SHARING_VIOLATION: errno = EBUSY; break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: errno = ENOSPC; break;
    case ERROR_INVALID_NAME:
    case ERROR_DIRECTORY:
    case ERROR_FILENAME_EXCED_RANGE: errno = ENAMETOOLONG; break;
    case ERROR_NOT_ENOUGH_MEMORY: errno = ENOMEM; break;
    default: errno = EIO; break;
    }
    return false;
}

static HANDLE handle_of(int file) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the runtime gives it as a number */
    return (HANDLE)_get_osfhandle(file);
}

static bool is_connected(FILE *stream) {
    return _fileno(stream) >= 0 && GetFileType(handle_of(_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

/* sig.exe opens no console, but answers in the one that it was started from. */
bool os_start(void) {
    FILE *outputs[] = {stdout, stderr};
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        if (has_console && !is_connected(outputs[i])) {
            freopen("CONOUT$", "w", outputs[i]);
        }
        if (is_connected(outputs[i]) && !_isatty(_fileno(outputs[i]))) {
            _setmode(_fileno(outputs[i]), _O_BINARY);
        }
    }
    if (is_connected(stdin) && !_isatty(_fileno(stdin))) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
    return is_connected(stderr);
}

const char *os_separators(void) {
    return "\\/";
}

bool os_is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

Path os_installed_folder(void) {
    Path program = {""};
    return GetModuleFileNameA(NULL, program.text, PATH_SIZE) ? path_folder(program.text) : program;
}

Path os_user_folder(UserFolder which) {
    const char *base = getenv(which == FOLDER_CACHE ? "LOCALAPPDATA" : "APPDATA");
    return path_join(base ? base : "", "Sig");
}

bool os_show_folder(const char *path, const char *users_language) {
    (void)users_language; /* Explorer does not read LANGUAGE */
    return (intptr_t)ShellExecuteA(NULL, "open", path, NULL, NULL, SW_SHOWNORMAL) > 32;
}

/* Windows' callbacks carry no pointer of ours. */
static struct {
    void (*turn)(void *);
    void *context;
    HHOOK hook;
    UINT_PTR timer;
} holding;

static void CALLBACK take_turn(HWND window, UINT message, UINT_PTR timer, DWORD time) {
    (void)window, (void)message, (void)timer, (void)time;
    holding.turn(holding.context);
}

static void set_held(bool held) {
    KillTimer(NULL, holding.timer);
    holding.timer = held ? SetTimer(NULL, 0, FRAME_MS, take_turn) : 0;
}

static LRESULT CALLBACK watch_holding(int code, WPARAM sender, LPARAM sent) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): a hook is given its message as a number */
    UINT message = code == HC_ACTION ? ((const CWPSTRUCT *)sent)->message : WM_NULL;
    if (message == WM_ENTERSIZEMOVE || message == WM_ENTERMENULOOP) {
        set_held(true);
    } else if (message == WM_EXITSIZEMOVE || message == WM_EXITMENULOOP) {
        set_held(false);
    }
    return CallNextHookEx(NULL, code, sender, sent);
}

void os_while_held(void (*turn)(void *), void *context) {
    set_held(false);
    UnhookWindowsHookEx(holding.hook);
    holding.turn = turn;
    holding.context = context;
    holding.hook = turn ? SetWindowsHookExW(WH_CALLWNDPROC, watch_holding, NULL, GetCurrentThreadId()) : NULL;
}

/* Shared in every way, so as to stop nobody from replacing the file meanwhile. */
static HANDLE open_existing(const char *path, DWORD access) {
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static FileFault describe(HANDLE file, FileState *state) {
    BY_HANDLE_FILE_INFORMATION about;
    *state = (FileState){0};
    if (file != INVALID_HANDLE_VALUE && GetFileType(file) != FILE_TYPE_DISK) {
        return FILE_IS_SPECIAL;
    }
    if (file == INVALID_HANDLE_VALUE || !GetFileInformationByHandle(file, &about)) {
        failed();
        return file_fault(errno);
    }
    uint64_t ticks = joined(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    struct timespec changed = {(time_t)(ticks / TICKS_A_SECOND) - SECONDS_FROM_1601_TO_1970,
                               (long)(ticks % TICKS_A_SECOND) * 100};
    *state = file_state_of(changed, joined(about.nFileIndexHigh, about.nFileIndexLow),
                           joined(about.nFileSizeHigh, about.nFileSizeLow));
    return about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_IS_FOLDER : FILE_OK;
}

static void close_if_open(HANDLE file) {
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
}

FileFault os_state(const char *path, FileState *state) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    FileFault fault = describe(file, state);
    close_if_open(file);
    return fault;
}

FileFault os_state_of_open(int file, FileState *state) {
    return describe(handle_of(file), state);
}

bool os_exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

uint64_t os_identity(const char *path) {
    BY_HANDLE_FILE_INFORMATION about;
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    bool known = file != INVALID_HANDLE_VALUE && GetFileInformationByHandle(file, &about);
    close_if_open(file);
    return known ? random_mix(random_mix(about.dwVolumeSerialNumber) ^
                              joined(about.nFileIndexHigh, about.nFileIndexLow)) |
                       1U
                 : 0;
}

Path os_real_path(const char *path) {
    Path real;
    DWORD attributes = GetFileAttributesA(path);
    bool linked = attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
    HANDLE file = linked ? open_existing(path, FILE_READ_ATTRIBUTES) : INVALID_HANDLE_VALUE;
    DWORD length = file != INVALID_HANDLE_VALUE ? GetFinalPathNameByHandleA(file, real.text, PATH_SIZE, 0) : 0;
    close_if_open(file);
    if (length == 0 || length >= PATH_SIZE) {
        snprintf(real.text, sizeof real.text, "%s", path);
    }
    return real;
}

bool os_is_handed_over(const char *path) {
    (void)path;
    return false;
}

int os_open_to_read(const char *path) {
    HANDLE file = open_existing(path, GENERIC_READ);
    return file != INVALID_HANDLE_VALUE || failed() ? _open_osfhandle((intptr_t)file, _O_RDONLY | _O_BINARY)
                                                    : -1;
}

int os_create(const char *path, const char *like) {
    (void)like; /* permissions come from the folder */
    HANDLE file =
        CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    return file != INVALID_HANDLE_VALUE || failed() ? _open_osfhandle((intptr_t)file, _O_WRONLY | _O_BINARY)
                                                    : -1;
}

bool os_finish(int file) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    SetFileTime(handle_of(file), NULL, NULL, &now);
    return FlushFileBuffers(handle_of(file)) || failed();
}

/* Nothing can be renamed over a file that is open, and virus scanners open every new one for a moment. */
bool os_rename(const char *from, const char *to) {
    for (int tried = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); tried++) {
        DWORD error = GetLastError();
        DWORD attributes = GetFileAttributesA(to);
        bool in_use = error == ERROR_SHARING_VIOLATION ||
                      (error == ERROR_ACCESS_DENIED &&
                       (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_READONLY)));
        if (tried == RENAME_TRIES || !in_use) {
            SetLastError(in_use ? ERROR_SHARING_VIOLATION : error);
            return failed();
        }
        Sleep(RENAME_PAUSE_MS);
    }
    return true;
}

void os_sync_folder(const char *path) {
    (void)path; /* the rename wrote it through */
}

bool os_make_folder(const char *path) {
    return CreateDirectoryA(path, NULL) || failed();
}

/* The lock is that an event named after the folder exists. A lock file would be left behind. */
FileFault os_try_lock(const char *folder, intptr_t *lock) {
    char name[64];
    snprintf(name, sizeof name, "Local\\Sig-%016" PRIx64, os_identity(folder));
    HANDLE event = CreateEventA(NULL, TRUE, FALSE, name);
    if (!event) {
        return FILE_BUSY;
    }
    if (GetLastError() == ERROR_ALREADY_EXISTS) {
        CloseHandle(event);
        return FILE_BUSY;
    }
    *lock = (intptr_t)event;
    return FILE_OK;
}

void os_unlock(intptr_t lock) {
    CloseHandle((HANDLE)lock); /* NOLINT(performance-no-int-to-ptr): a lock is a number on every system */
}

void os_languages(char *list, size_t size) {
    wchar_t names[256] = L"";
    ULONG count = 0;
    ULONG length = COUNT_OF(names);
    memset(list, 0, size);
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names, &length)) {
        for (size_t i = 0; i < length && i + 1 < size; i++) {
            list[i] = names[i] ? (char)names[i] : ':';
        }
    }
}

/* gettext ignores LANGUAGE if the environment names the C locale, as a Unix shell here may. And unless the name
 * is spelt as Windows spells it, gettext searches all of Windows' locales for it at every message. */
void os_start_locale(void) {
    os_set_variable("LC_ALL", "");
    os_set_variable("LC_MESSAGES", "English_United States");
}

void os_set_variable(const char *name, const char *value) {
    _putenv_s(name, value);
}

int os_cores(void) {
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

uint64_t os_memory(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

void os_spare_memory(bool sparing) {
    (void)sparing; /* its heap gives large blocks back anyway */
}

void os_lower_priority(void) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void os_provide_pages(void *block, size_t size) {
    (void)block, (void)size; /* Windows has no call for it */
}

void *os_allocate_aligned(size_t alignment, size_t size) {
    return _aligned_malloc(size, alignment);
}

void os_free_aligned(void *block) {
    _aligned_free(block);
}

const char *os_nowhere(void) {
    return "NUL";
}
