/* How the track lies on the sand. */
#include "scenes/builder/controls.h"
#include "scenes/builder/track_cards.h"

void shape_card_run(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    Editor *editor = &screen->editor;
    if (widget_button(ui, "builder.road", column_row(column),
                      (Button){_("Side road"), ICON_FORK, .selected = editor->tool == TOOL_ROAD})) {
        editor_pick_tool(editor, editor->tool == TOOL_ROAD ? TOOL_SELECT : TOOL_ROAD);
    }
}
