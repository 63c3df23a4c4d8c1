#pragma once

#include "dialogs/CueDialog.h"

class QDoubleSpinBox;
class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace footlight::media {
class MediaCache;
}

namespace footlight::player {
class SoundAudition;
}

namespace footlight::dialogs {

/// Puts a sound of the cast in a sound channel at a frame, or changes the one that is there.
class SoundDialog : public CueDialog {
    Q_OBJECT

public:
    /// It starts on `channel`, or else on the first that is free at the frame.
    SoundDialog(views::Document& document, media::MediaCache& media, Frame frame, std::optional<Channel> channel,
                QWidget* parent);

private:
    Result<movie::Movie> edited() const override;
    const movie::Member* chosenSound() const;
    movie::SoundCue chosenCue() const;
    QDoubleSpinBox* secondsBox(const QString& name);
    Frame firstFrame() const;
    void listen();
    void showChannel(Channel channel);
    void showSound();
    /// Says how long the sound lasts, and gives that in frames.
    int showLength();

    media::MediaCache& m_media;
    QListWidget* m_sounds;
    QSpinBox* m_length;
    QDoubleSpinBox* m_skipped;
    QSpinBox* m_volume;
    QDoubleSpinBox* m_fadeIn;
    QDoubleSpinBox* m_fadeOut;
    QPushButton* m_listen;
    QLabel* m_note;
    player::SoundAudition* m_audition;
    int m_wholeLength = 0; ///< In frames, of what the trim leaves.
};

} // namespace footlight::dialogs
