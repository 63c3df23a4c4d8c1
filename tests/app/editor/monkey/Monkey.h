#pragma once

#include "tests/app/editor/monkey/Desktop.h"
#include "tests/app/editor/monkey/Hand.h"
#include "tests/app/editor/monkey/Props.h"
#include "tests/support/TestEditor.h"

#include <random>

class QFileDialog;

namespace footlight::tests {

/// Works an editor at random. It knows the stage and the score, and finds every other control by looking, so a new
/// panel, row or dialog needs nothing here.
class Monkey {
public:
    /// `note` is told of each move before it is made.
    Monkey(unsigned seed, Desktop& desktop, Props props, std::function<void(const QString&)> note);

    /// Makes so many moves, or fewer if one of them quits, and then closes whatever is open over the editor.
    void work(app::MainWindow& editor, int moves);
    /// Does this, and says no to whatever it asks.
    void attend(app::MainWindow& editor, const std::function<void()>& task);

    int below(qsizetype limit) { return static_cast<int>(m_random() % std::max<qsizetype>(limit, 1)); }
    template <typename List>
    auto oneOf(const List& list)
    {
        return list[below(std::ssize(list))];
    }

private:
    const app::Panels& panels() const { return m_editor->workspace().panels(); }
    /// The popup or the dialog that stands in the editor's way, if any.
    static QWidget* obstacle();
    void runLoop(const std::function<bool()>& turn);
    void move();
    void dismiss();
    void answer(QWidget& front);
    void answerWithFile(QFileDialog& dialog);

    // In EditorMoves.cpp.
    void moveInEditor();
    /// The newest of those that stand beside the editor.
    QDialog* openDialog() const;
    QDockWidget* anyDock();
    void chooseHaunt();
    /// Chance alone seldom gives these two anything to work on.
    void settleInLanguages();
    void settleInDebugger();
    void trigger(QAction* command);
    Spot anySpot(bool isOnStage);
    void workCanvas(bool isOnStage);
    void dropSomething();
    void arrangeWindow();

    // In ControlMoves.cpp.
    void workControlIn(QWidget& within);
    void point(QWidget& widget, QPoint from, QPoint to);
    void typeInto(QWidget& field);
    void strikeAnyKey();
    static QString nameOf(const QWidget& widget);

    std::mt19937 m_seeds;
    std::mt19937 m_random;
    Desktop& m_desktop;
    Props m_props;
    std::function<void(const QString&)> m_note;
    Hand m_hand;
    app::MainWindow* m_editor = nullptr;
    QPointer<QWidget> m_haunt; ///< A panel or a window in which it stays for a while, to get beyond its first steps.
    int m_movesLeft = 0;
};

} // namespace footlight::tests
