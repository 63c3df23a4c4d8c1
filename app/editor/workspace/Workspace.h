#pragma once

#include "model/base/Ids.h"

#include <QObject>

class QAction;
class QMainWindow;
class QSplitter;
class QStackedWidget;

namespace footlight::media {
class MediaCache;
}

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {
class CastView;
class DebuggerView;
class Document;
class Drops;
class Inspector;
class LibraryView;
class MessageView;
class PaintView;
class ProblemsView;
class ProfileView;
class ScoreView;
class ScriptView;
class StageView;
class ToolPalette;
class TraceView;
class VariablesView;
} // namespace footlight::views

namespace footlight::app {

class ActionRegistry;
class Breadcrumbs;
class BusyBar;
class RewindBar;
class SharedTextBar;
class StageBanner;
class TuningBar;

/// The editor's views, which the window owns.
struct Panels {
    views::ToolPalette* tools;
    views::StageView* stage;
    StageBanner* banner;
    TuningBar* tuning;
    views::ScriptView* script;
    views::ScoreView* score;
    views::CastView* cast;
    views::LibraryView* library;
    views::Inspector* inspector;
    views::MessageView* messages;
    views::PaintView* paint;
    views::ProblemsView* problems;
    BusyBar* busy = nullptr;
    views::DebuggerView* debugger = nullptr;
    views::TraceView* trace = nullptr;
    views::ProfileView* profile = nullptr;
    RewindBar* rewind = nullptr;
    views::VariablesView* variables = nullptr;
    Breadcrumbs* breadcrumbs = nullptr;
    SharedTextBar* sharedText = nullptr;
};

/// Makes the views and arranges them in the window: the stage, a picture or a script in the middle, and the rest in
/// docks.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(ActionRegistry& actions, QMainWindow& window, views::Document& document, media::MediaCache& media,
              views::Drops& drops, player::PreviewPlayer& player);

    const Panels& panels() const { return m_panels; }
    /// The choice of what is in the middle.
    QList<QAction*> pageActions() const { return m_pageActions; }

    void showStage();
    /// A page for the middle that none of `pageActions` stands for.
    void addOtherPage(QWidget* page);
    void showOtherPage(QWidget* page);
    /// Without a member, it shows the picture that it showed last, or the selected one.
    void showPaint(MemberId member = {});
    void showScript(MemberId member, int line = 0, int column = 0);
    /// Brings a docked view to the front, opening its dock if need be.
    static void reveal(QWidget* panel);
    /// False for a docked view that is closed, or behind another's tab.
    static bool isInFront(const QWidget* panel);
    /// Closes a docked view that is in front, and otherwise reveals it.
    static void toggle(QWidget* panel);

    void resetLayout();

signals:
    void pageChanged();

private:
    QWidget* makeCenter();
    /// Opens a script of what is selected, unless one of those is open already.
    void showSelectedScript(const views::Document& document);
    /// Gives the command that reveals it.
    QAction* addDock(ActionRegistry& actions, QWidget* panel, const QString& name, const QString& title,
                     const QKeySequence& shortcut);
    void showPage(QAction* choice);
    void placeStage();

    QMainWindow& m_window;
    Panels m_panels{};
    const player::PreviewPlayer& m_player;
    QStackedWidget* m_pages = nullptr;
    QSplitter* m_scriptPage = nullptr;
    QAction* m_showStage;
    QAction* m_showScript;
    QAction* m_showPaint;
    QList<QAction*> m_pageActions;
};

} // namespace footlight::app
