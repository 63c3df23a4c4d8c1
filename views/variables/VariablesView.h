#pragma once

#include "views/form/PropertyEditor.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {

/// Lists the movie's variables, with their values while it plays.
class VariablesView : public QWidget {
    Q_OBJECT

public:
    VariablesView(Document& document, media::MediaCache& media, player::PreviewPlayer& player,
                  QWidget* parent = nullptr);

    void addVariable();
    /// Remembered values are kept by the movie's place, which is empty until it is saved.
    void setMoviePath(const QString& path);
    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Among the movie's own variables. None for the score and the lives.
    std::optional<std::size_t> currentIndex() const;
    void editCurrent();
    void forgetRemembered();
    void showVariables();
    void showValues();

    Document& m_document;
    media::MediaCache& m_media;
    player::PreviewPlayer& m_player;
    QString m_moviePath;
    QTreeWidget* m_list;
    QLabel* m_note;
    QToolButton* m_edit;
    QToolButton* m_remove;
    QToolButton* m_forget;
    QTimer m_timer;
};

} // namespace footlight::views
