#include <windows.h>

#include "base/memory.h"
#include "support/scratch.h"
#include "words/phrase.h"

void host_set_home(const char *home) {
    setenv("HOME", home ? home : "", 1);
    unsetenv("APPDATA");
    unsetenv("LOCALAPPDATA");
    setenv("XDG_DATA_HOME", path_join(home ? home : "", ".local/share").text, 1);
    setenv("XDG_CONFIG_HOME", path_join(home ? home : "", ".config").text, 1);
    setenv("XDG_CACHE_HOME", path_join(home ? home : "", ".cache").text, 1);
}

static HANDLE stream(const char *path, DWORD access, DWORD creation) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileA(path, access, FILE_SHARE_READ, &inherited, creation, FILE_ATTRIBUTE_NORMAL, NULL);
}

int host_run(const char *program, const char *const arguments[]) {
    Phrase line = phrase("\"%s\"", program);
    for (int i = 0; arguments[i]; i++) {
        ck_assert_ptr_null(strchr(arguments[i], '"'));
        phrase_append(&line, " ", phrase("\"%s\"", arguments[i]).text);
    }
    STARTUPINFOA start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = stream(".in", GENERIC_READ, OPEN_EXISTING),
                          .hStdOutput = stream(".out", GENERIC_WRITE, CREATE_ALWAYS),
                          .hStdError = stream(".err", GENERIC_WRITE, CREATE_ALWAYS)};
    PROCESS_INFORMATION child;
    DWORD status = 0;
    ck_assert(CreateProcessA(program, line.text, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child));
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    HANDLE handles[] = {start.hStdInput, start.hStdOutput, start.hStdError, child.hThread, child.hProcess};
    for (int i = 0; i < COUNT_OF(handles); i++) {
        CloseHandle(handles[i]);
    }
    return (int)status;
}

bool host_is_unix(void) {
    return false;
}

void scratch_drop_privileges(void) {
    ck_abort_msg("this test must ask host_is_unix first");
}

void host_limit_files(int bytes) {
    (void)bytes;
    scratch_drop_privileges();
}

void scratch_restore_privileges(void) {
    scratch_drop_privileges();
}
