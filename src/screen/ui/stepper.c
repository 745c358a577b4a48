#include "base/memory.h"
#include "ui/field.h"
#include "ui/widgets.h"

/* Reads Western or Arabic digits, and ignores any words that follow. They have `sign` unless one is typed. */
static bool read_number(const char *text, int sign, int *number) {
    static const int ZEROS[] = {'0', 0x660, 0x6F0};
    int digits = 0;
    *number = 0;
    while (*text) {
        int code = utf8_next(&text);
        int digit = -1;
        for (int i = 0; i < COUNT_OF(ZEROS); i++) {
            digit = code >= ZEROS[i] && code <= ZEROS[i] + 9 ? code - ZEROS[i] : digit;
        }
        if (digit >= 0) {
            *number = 10 * *number + digit;
            digits++;
        } else if (digits > 0) {
            break;
        } else if (code == '+' || code == '-' || code == 0x2212) {
            sign = code == '+' ? 1 : -1;
        }
    }
    *number *= sign;
    return digits > 0;
}

/* The number is taken on Enter or on leaving the field, and dropped on Escape. */
static int run_typing(Ui *ui, const char *id, Box box, int value) {
    bool cancelled = ui_has_focus(ui, id) && ui_input(ui) == INPUT_KEY && ui->input.key == SDLK_ESCAPE;
    bool entered = widget_field(ui, id, box, ui->numeral.text, MAX_NUMERAL, NULL) == FIELD_ENTERED;
    if (ui->inert || ui_has_focus(ui, id)) {
        return value;
    }
    ui->numeral.id = (Id){""};
    if (entered || cancelled) {
        ui_focus(ui, id);
    }
    int typed;
    return !cancelled && read_number(ui->numeral.text, value < 0 ? -1 : 1, &typed) ? typed : value;
}

static int run_number(Ui *ui, const char *id, Box box, const char *shown, int value) {
    if (strcmp(ui->numeral.id.text, id) == 0) {
        return run_typing(ui, id, box, value);
    }
    if (widget_button(ui, id, box, (Button){.style = BUTTON_QUIET, .tip = _("Click to type a number")})) {
        ui->numeral.id = ui_id("%s", id);
        snprintf(ui->numeral.text, sizeof ui->numeral.text, "%d", abs(value));
        ui_focus(ui, id);
    }
    text_label(ui, box, shown ? shown : ID("%d", value), type_centred(TYPE_BOLD));
    return value;
}

/* It stays enabled at its limit while it has the focus, so that the keyboard's place is not lost. */
static bool run_end(Ui *ui, const char *id, Box box, Icon icon, bool at_limit) {
    return widget_button(
        ui, id, box,
        (Button){.icon = icon, .disabled = at_limit && !ui_has_focus(ui, id), .quick = true, .repeats = true});
}

bool widget_stepper(Ui *ui, const char *id, Box box, const char *shown, int *value, int low, int high) {
    int before = *value;
    Box less = cut_start(&box, box.h, 2);
    Box more = cut_end(&box, box.h, 2);
    int step = -run_end(ui, ID("%s.less", id), less, ICON_MINUS, before <= low);
    int wanted = run_number(ui, ID("%s.number", id), box, shown, before);
    wanted += step + run_end(ui, ID("%s.more", id), more, ICON_PLUS, before >= high);
    *value = wanted != before ? clamp_int(wanted, low, high) : before;
    return *value != before;
}
