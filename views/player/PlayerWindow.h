#pragma once

#include "model/media/MediaCache.h"
#include "model/storage/PlayerSettings.h"
#include "views/player/Player.h"

#include <QWidget>

namespace footlight::player {

/// The key that the text names, such as "Ctrl+Shift+Q". Empty unless it names exactly one.
QKeySequence keyNamed(const QString& text);

/// A movie playing alone in its window, which closes when the movie ends. A kiosk starts it again instead.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    /// `path` is where the movie is saved.
    PlayerWindow(movie::Movie movie, QString path, storage::PlayerSettings settings);
    ~PlayerWindow() override;

    Player& player() { return m_player; }
    /// Shows the window, and plays.
    void open();
    /// Whether a script error ended the movie.
    bool hasFailed() const { return m_hasFailed; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    bool isKiosk() const { return !m_settings.kioskKey.isEmpty(); }
    void addKeys();
    void play();
    void followState();
    void fail(const Diagnostic& error);
    void showMessage(const QString& text, bool isError, const std::function<void()>& then);

    movie::Movie m_movie;
    QString m_path;
    storage::PlayerSettings m_settings;
    media::MediaCache m_media;
    Player m_player{m_media};
    QWidget* m_view;
    QTimer* m_restart;
    bool m_hasFailed = false;
    bool m_isLeaving = false;
};

} // namespace footlight::player
