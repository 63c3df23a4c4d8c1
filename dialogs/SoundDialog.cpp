#include "dialogs/SoundDialog.h"

#include "model/media/MediaCache.h"
#include "model/movie/ScoreClock.h"
#include "model/movie/score/CueEdits.h"
#include "model/movie/score/SoundEdits.h"
#include "model/movie/score/SpanParts.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/player/SoundAudition.h"
#include "views/score/ScoreRows.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

#include <QPushButton>
#include <cmath>

namespace footlight::dialogs {

SoundDialog::SoundDialog(views::Document& document, media::MediaCache& media, Frame frame,
                         std::optional<Channel> channel, QWidget* parent)
    : CueDialog(document, {tr("Sound"), tr("Set Sound"), tr("Remove Sound")}, parent)
    , m_media(media)
    , m_sounds(new QListWidget(this))
    , m_length(new QSpinBox(this))
    , m_skipped(secondsBox(QStringLiteral("skipped")))
    , m_volume(new QSpinBox(this))
    , m_fadeIn(secondsBox(QStringLiteral("fadeIn")))
    , m_fadeOut(secondsBox(QStringLiteral("fadeOut")))
    , m_listen(new QPushButton(views::icon(QStringLiteral("play")), tr("&Listen"), this))
    , m_note(views::noteLabel(QStringLiteral("dialogNote"), this))
    , m_audition(new player::SoundAudition(media, this))
{
    setObjectName(QStringLiteral("soundDialog"));
    setCell({channel.value_or(movie::roomiestSoundRow(movie(), frame, 1)), frame});

    auto* channels = new QComboBox(this);
    channels->setObjectName(QStringLiteral("channel"));
    for (Channel each = sound1Channel; isSoundChannel(each); ++each)
        channels->addItem(views::channelLabel(movie(), each));
    channels->setCurrentIndex(cell().channel - sound1Channel);
    setTabOrder(m_sounds, channels);
    setTabOrder(channels, m_length);
    m_sounds->setObjectName(QStringLiteral("sounds"));
    m_sounds->setAccessibleName(tr("Sounds"));
    for (const movie::Member* member : movie().members()) {
        if (member->as<movie::Sound>()) {
            auto* item
                = new QListWidgetItem(views::kindIcon(*member), views::memberTitle(movie(), member->id), m_sounds);
            item->setData(Qt::UserRole, member->id.value);
        }
    }
    m_sounds->setCurrentRow(0);
    m_length->setObjectName(QStringLiteral("length"));
    m_length->setRange(1, movie::maxFrame);
    m_volume->setObjectName(QStringLiteral("volume"));
    m_volume->setRange(0, movie::maxVolume);
    m_volume->setSuffix(tr("%"));
    m_listen->setObjectName(QStringLiteral("listen"));
    m_listen->setAutoDefault(false);
    m_listen->setCheckable(true);
    m_listen->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* form = new QFormLayout;
    form->addRow(tr("&Sound"), m_sounds);
    form->addRow(tr("&Channel"), channels);
    form->addRow(tr("&Frames"), m_length);
    form->addRow(tr("S&kip the first"), m_skipped);
    form->addRow(tr("&Volume"), m_volume);
    form->addRow(tr("Fade &in"), m_fadeIn);
    form->addRow(tr("Fade &out"), m_fadeOut);
    form->addRow(QString(), m_listen);
    form->addRow(m_note);
    setBody(form);
    showChannel(cell().channel);
    m_sounds->setFocus();

    connect(channels, &QComboBox::currentIndexChanged, this, [this](int index) { showChannel(sound1Channel + index); });
    connect(m_sounds, &QListWidget::currentRowChanged, this, &SoundDialog::showSound);
    connect(m_sounds, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_skipped, &QDoubleSpinBox::valueChanged, this, [this] {
        const bool playedToItsEnd = m_length->value() == m_wholeLength;
        if (const int frames = showLength(); playedToItsEnd)
            m_length->setValue(frames);
    });
    connect(m_listen, &QPushButton::clicked, this, &SoundDialog::listen);
    connect(m_audition, &player::SoundAudition::playingChanged, m_listen, &QPushButton::setChecked);
}

QDoubleSpinBox* SoundDialog::secondsBox(const QString& name)
{
    auto* box = new QDoubleSpinBox(this);
    box->setObjectName(name);
    box->setDecimals(3);
    box->setRange(0, movie::maxSoundTime / 1000.0);
    box->setSingleStep(0.1);
    box->setSuffix(tr(" s"));
    return box;
}

movie::SoundCue SoundDialog::chosenCue() const
{
    const auto milliseconds = [](const QDoubleSpinBox* box) { return qRound(box->value() * 1000); };
    return {milliseconds(m_skipped), m_volume->value(), milliseconds(m_fadeIn), milliseconds(m_fadeOut)};
}

void SoundDialog::listen()
{
    const Result<movie::Movie> result = edited();
    if (m_audition->isPlaying() || !result) {
        m_audition->stop();
    } else {
        const movie::Span& span = *result->score().spanAt(cell().channel, firstFrame());
        const movie::ScoreClock clock(*result);
        m_audition->play(*chosenSound(), chosenCue(),
                         clock.secondsAt(movie::lastPieceOf(*result, result->score(), span).end + 1)
                             - clock.secondsAt(movie::originOf(*result, span).start));
    }
    m_listen->setChecked(m_audition->isPlaying());
}

Frame SoundDialog::firstFrame() const
{
    const movie::Span* span = movie().score().spanAt(cell().channel, cell().frame);
    return span ? span->start : cell().frame;
}

const movie::Member* SoundDialog::chosenSound() const
{
    const QListWidgetItem* item = m_sounds->currentItem();
    return item ? movie().member({item->data(Qt::UserRole).toUInt()}) : nullptr;
}

void SoundDialog::showChannel(Channel channel)
{
    setCell({channel, cell().frame});
    setHeading(tr("Sound in %1").arg(framesOfCell()));
    const movie::Span* span = movie().score().spanAt(channel, cell().frame);
    const movie::SoundCue cue = span ? movie::heardCue(movie(), movie().score(), *span) : movie::SoundCue();
    m_volume->setValue(cue.volume);
    m_fadeIn->setValue(cue.fadeIn / 1000.0);
    m_fadeOut->setValue(cue.fadeOut / 1000.0);
    if (span) {
        for (int row = 0; row < m_sounds->count(); ++row) {
            if (m_sounds->item(row)->data(Qt::UserRole).toUInt() == span->memberAt(span->start).value)
                m_sounds->setCurrentRow(row);
        }
    }
    showSound();
}

void SoundDialog::showSound()
{
    const movie::Member* sound = chosenSound();
    m_audition->stop();
    setAcceptable(sound != nullptr);
    for (QWidget* control : QList<QWidget*>{m_length, m_skipped, m_volume, m_fadeIn, m_fadeOut, m_listen})
        control->setEnabled(sound != nullptr);
    const movie::Span* span = movie().score().spanAt(cell().channel, cell().frame);
    const bool isSame = span && sound && span->memberAt(span->start) == sound->id;
    m_skipped->setValue(isSame ? movie::heardCue(movie(), movie().score(), *span).skipped / 1000.0 : 0);
    const int frames = showLength();
    m_length->setValue(isSame ? span->length() : frames);
}

int SoundDialog::showLength()
{
    const movie::Member* sound = chosenSound();
    const auto samples = sound ? m_media.samples(*sound) : nullptr;
    const double seconds = samples ? static_cast<double>(samples->frameCount()) / samples->rate : 0;
    const double left = seconds - m_skipped->value();
    m_wholeLength = movie::ScoreClock(movie()).framesLasting(firstFrame(), left);
    if (!sound)
        m_note->setText(tr("The cast has no sounds. Import one, or drag one from the Library."));
    else if (!samples)
        m_note->setText(tr("It cannot be played: %1.").arg(m_media.problem(*sound).value_or("").c_str()));
    else if (left <= 0)
        m_note->setText(tr("It lasts only %L1 seconds, so all of it is skipped.").arg(seconds, 0, 'f', 1));
    else
        m_note->setText(
            tr("It lasts %L1 seconds, which is %2 frames at this tempo.").arg(left, 0, 'f', 1).arg(m_wholeLength));
    return m_wholeLength;
}

Result<movie::Movie> SoundDialog::edited() const
{
    const movie::Member* sound = chosenSound();
    const Result<movie::Movie> placed
        = movie::setSoundCue(movie(), cell(), sound ? sound->id : MemberId{}, m_length->value());
    return placed ? movie::withHeardCue(*placed, placed->score().spanAt(cell().channel, firstFrame())->id, chosenCue())
                  : placed;
}

} // namespace footlight::dialogs
