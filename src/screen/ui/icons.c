#include "ui/icons.h"

/* Each drawing is a list of lines through points on a 9 by 9 grid, two digits a point, x first. */
static const char *const DRAWINGS[] = {
    [ICON_NONE] = "",
    [ICON_BACK] = "512457",
    [ICON_FORWARD] = "316437",
    [ICON_UP] = "154275",
    [ICON_DOWN] = "134673",
    [ICON_FIRST] = "1117 714477",
    [ICON_LAST] = "7177 114417",
    [ICON_PLUS] = "1474 4147",
    [ICON_MINUS] = "1474",
    [ICON_CROSS] = "1177 7117",
    [ICON_TICK] = "143671",
    [ICON_UNDO] = "311335 13637475766737",
    [ICON_REDO] = "517355 73231415162757",
    [ICON_MENU] = "0181 0484 0787",
    [ICON_MERGE] = "014484 0744 628466",
    [ICON_PLAY] = "21742721",
    [ICON_PAUSE] = "2127 6167",
    [ICON_FAST] = "114417 518457",
    [ICON_COPY] = "0252580802 308086",
    [ICON_BIN] = "0282 32305052 12286872 4446",
    [ICON_PENCIL] = "080660822808 5173",
    [ICON_SPARK] = "405384554835043340",
    [ICON_BARS] = "1815 4840 7873",
    [ICON_BOOK] = "4221010727486787816142 4248",
    [ICON_SLIDERS] = "0282 0686 2024 6468",
    [ICON_WARNING] = "40880840 4345 4747",
    [ICON_FOLDER] = "01314282870701",
    [ICON_SWAP] = "0282 608264 8606 240628",
    [ICON_LOCK] = "1474781814 242130506164",
    [ICON_HOURGLASS] = "1070187810",
    [ICON_FLAG] = "18108215",
    [ICON_GIFT] = "1373781813 4348 204360",
    [ICON_FORK] = "484511 4571 131131 517173",
    [ICON_STICKS] = "0218 4147 8278",
    [ICON_STAR] = "4053836578461825033340",
    [ICON_SHARE] = "4540 224062 04088884",
    [ICON_WHOLE] = "030030 508083 858858 380805",
    [ICON_ARROW] = "0484 518457",
    [ICON_CROWN] = "1702244164827717",
    [ICON_TORTOISE] = "05132242536505 1517 5557 657484",
    [ICON_PEOPLE] = "2132231221 6172635261 070615354647 4655758687",
    [ICON_TARGET] = "305083855838050330 3454 4345",
    [ICON_CARD] = "1070781810 4254463442",
    [ICON_SWORDS] = "0880 8800 0538 8558",
    [ICON_QUESTION] = "22213050616344 4445 4748",
    [ICON_LEVER] = "0888 28365668 4671 6082",
    [ICON_TRAP] = "07122642667287 0787",
    [ICON_EYE] = "04226284662604 4345",
    [ICON_SPEECH] = "0181864628260601",
    [ICON_PICTURE] = "0181870701 0633556486",
};

static Point grid_point(const Ui *ui, const char *digits, Point centre, float size, bool mirrors) {
    Point pixel = ui_pixel(ui, centre);
    float step = size * ui->scale / 8;
    return (Point){pixel.x + (digits[0] - '4') * (mirrors ? -step : step), pixel.y + (digits[1] - '4') * step};
}

void icon_draw(Ui *ui, Icon icon, Point centre, float size, Colour colour) {
    bool mirrors = ui->mirrored && icon != ICON_TICK;
    for (const char *at = DRAWINGS[icon]; at[0] && at[2]; at += at[2] == ' ' ? 3 : 2) {
        if (at[2] != ' ') {
            paint_line(&ui->canvas, grid_point(ui, at, centre, size, mirrors),
                       grid_point(ui, at + 2, centre, size, mirrors), most(1.5F, size / 8.5F) * ui->scale,
                       colour);
        }
    }
}
