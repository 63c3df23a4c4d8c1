#pragma once

#include "app/editor/shell/MainWindow.h"
#include "app/editor/workspace/Workspace.h"
#include "views/score/ScoreView.h"
#include "views/stage/StageView.h"
#include "views/stage/ToolPalette.h"

#include <QMessageBox>

namespace footlight::tests {

/// A place in the stage or the score.
struct Spot {
    QWidget* viewport = nullptr;
    QPoint position;
};

/// The editor's window, shown with an empty movie and the stage at its own size, and the ways a designer works it.
class TestEditor : public app::MainWindow {
public:
    TestEditor();

    const movie::Movie& movie() { return document().movie(); }
    const app::Panels& panels() { return workspace().panels(); }
    int undoSteps() { return document().history().index(); }
    /// Where the sprite in this channel lies at the playhead.
    Rect spriteRect(Channel channel);
    QColor stagePixel(Point point);

    Spot onStage(Point point);
    Spot inScore(Channel channel, Frame frame);
    static void click(Spot spot, Qt::KeyboardModifiers modifiers = {});
    /// Presses and moves, and leaves the button down.
    static void beginDrag(Spot from, Spot to, Qt::KeyboardModifiers modifiers = {});
    static void drag(Spot from, Spot to, Qt::KeyboardModifiers modifiers = {});
    void draw(views::Tool tool, Point from, Point to);
    /// False when the view refuses it.
    static bool drop(const views::DragData& data, Spot spot, Qt::KeyboardModifiers modifiers = {});
    /// Chooses the menu command with this object name.
    void choose(const char* command);
    /// Adds a script to the cast.
    MemberId addScript(const std::string& name, const std::string& text,
                       movie::ScriptType type = movie::ScriptType::Behavior);

    /// The open dialog with this object name, or null.
    QDialog* dialog(const char* name);
    /// Presses this button of the next message box, once it opens, and keeps its words for `lastQuestion`.
    void answerNextQuestion(QMessageBox::StandardButton button);
    const QString& lastQuestion() const { return m_lastQuestion; }

private:
    QString m_lastQuestion;
};

/// Items of the library, named as in "Pictures/Fly.svg".
views::DragData libraryItems(const QStringList& names);

} // namespace footlight::tests
