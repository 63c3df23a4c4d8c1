#pragma once

#include "app/editor/actions/Actions.h"
#include "model/media/MediaCache.h"
#include "views/document/Document.h"
#include "views/drops/Drops.h"
#include "views/preview/PreviewPlayer.h"

#include <QMainWindow>

namespace footlight::director {
struct Note;
}
namespace footlight::dialogs {
class BehaviorFlow;
}

namespace footlight::app {

class EditCommands;
class FileCommands;
class LayoutMemory;
class Preview;
class Workspace;

/// The editor: one document, and the wiring between its views, its commands and its dialogs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void showWelcome();

    // For `main` and the tests. The parts of the editor are handed what they need, and none knows this class.
    views::Document& document() { return m_document; }
    media::MediaCache& media() { return m_media; }
    views::Drops& drops() { return m_drops; }
    player::PreviewPlayer& player() { return m_player; }
    FileCommands& files() { return *m_files; }
    Workspace& workspace() { return *m_workspace; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addCommands();
    void connectPanels();
    void connectDrops();
    void connectPlayer();
    /// Opens what a double click on the span should: its text, its behavior's parameters or script, or the inspector.
    void activate(SpanId id);
    void showSubjectOf(const director::Note& note);
    void reportErrors(const std::vector<Diagnostic>& errors);
    void reportImportFailure(const QString& problems);

    ActionRegistry m_actions;
    media::MediaCache m_media;
    views::Document m_document;
    player::PreviewPlayer m_player{m_media};
    views::Drops m_drops{m_document, m_media};
    Workspace* m_workspace;
    FileCommands* m_files;
    EditCommands* m_edits;
    Preview* m_preview;
    dialogs::BehaviorFlow* m_behaviors;
    LayoutMemory* m_layoutMemory;
};

} // namespace footlight::app
