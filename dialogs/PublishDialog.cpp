#include "dialogs/PublishDialog.h"

#include "model/publish/Pictures.h"
#include "model/publish/StandAlone.h"
#include "model/publish/Video.h"
#include "model/publish/WebPage.h"
#include "model/storage/FileNames.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/form/ColorButton.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace footlight::dialogs {

namespace {

enum ScreenChoice { InWindow, FullScreen, Kiosk };

} // namespace

using publish::Format;

PublishDialog::PublishDialog(views::Document& document, publish::Job job, int recordedFrames, QWidget* parent)
    : QDialog(parent)
    , m_job(std::move(job))
    , m_recordedFrames(recordedFrames)
    , m_form(new QFormLayout)
    , m_format(new QComboBox(this))
    , m_about(views::noteLabel("publishAbout", this))
    , m_title(new QLineEdit(m_job.settings.title, this))
    , m_icon(new QLineEdit(QDir::toNativeSeparators(m_job.icon), this))
    , m_pageColor(new views::ColorButton(document, this))
    , m_fit(new QComboBox(this))
    , m_screen(new QComboBox(this))
    , m_exitKey(new QKeySequenceEdit(this))
    , m_source(new QComboBox(this))
    , m_frames(new QSpinBox(this))
    , m_rate(new QSpinBox(this))
    , m_height(new QComboBox(this))
    , m_destination(new QLineEdit(QDir::toNativeSeparators(m_job.destination), this))
    , m_problem(views::problemLabel("publishProblem", this))
{
    setObjectName("publishDialog");
    setWindowTitle(tr("Publish"));
    m_format->setObjectName("publishFormat");
    m_source->setObjectName("publishSource");
    m_screen->setObjectName("publishScreen");
    m_destination->setObjectName("publishDestination");
    // In the order of Format, of ScreenChoice and of Source.
    m_format->addItem(views::icon("web"), tr("A web page, as one file"));
    m_format->addItem(views::icon("web"), tr("A web page, as a ZIP"));
    m_format->addItem(views::icon("web"), tr("A web page, as a folder"));
    m_format->addItem(views::icon("play"), tr("A stand-alone program"));
    m_format->addItem(views::icon("movie"), tr("An MP4 video"));
    m_format->addItem(views::icon("movie"), tr("A WebM video"));
    m_format->addItem(views::icon("clip"), tr("An animated GIF"));
    m_format->addItem(views::icon("bitmap"), tr("Numbered PNG pictures"));
    m_screen->addItems({tr("In a window"), tr("On the full screen"), tr("As a kiosk, which only one key ends")});
    m_fit->addItems({tr("Fill the window"), tr("Its own size, or smaller")});
    m_source->addItems({tr("The movie, playing by itself"), tr("The score alone, without scripts")});
    if (recordedFrames > 0)
        m_source->addItem(tr("Your last play-through"));

    const storage::PlayerSettings& settings = m_job.settings;
    m_format->setCurrentIndex(static_cast<int>(m_job.format));
    m_screen->setCurrentIndex(!settings.kioskKey.isEmpty() ? Kiosk : settings.isFullScreen ? FullScreen : InWindow);
    m_exitKey->setKeySequence(QKeySequence(settings.kioskKey.isEmpty() ? "Ctrl+Shift+Q" : settings.kioskKey));
    m_fit->setCurrentIndex(m_job.page.enlarges ? 0 : 1);

    m_pageColor->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setPageColor(m_job.page.color);
    m_title->setPlaceholderText(m_job.name);
    m_icon->setPlaceholderText(tr("Footlight’s own"));
    m_frames->setRange(1, movie::maxFrame);
    m_frames->setValue(m_job.film.frameCount());
    m_rate->setObjectName("publishRate");
    m_rate->setRange(0, publish::maxPictureRate);
    m_rate->setSpecialValueText(tr("As many as the fastest tempo"));
    m_rate->setValue(m_job.film.rate);
    addHeights();
    addRows();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Publish"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_form);
    column->addWidget(m_problem);
    column->addStretch();
    column->addWidget(buttons);

    connect(m_format, &QComboBox::currentIndexChanged, this, &PublishDialog::followFormat);
    connect(m_pageColor, &views::ColorButton::chosen, this, &PublishDialog::setPageColor);
    connect(m_screen, &QComboBox::currentIndexChanged, this, &PublishDialog::showRowsThatApply);
    connect(m_source, &QComboBox::currentIndexChanged, this,
            [this] { m_frames->setValue(source() == Source::Recording ? m_recordedFrames : m_job.film.frameCount()); });
    connect(m_exitKey, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
        if (keys.count() > 1)
            m_exitKey->setKeySequence(keys[keys.count() - 1]);
    });
    followFormat();
    resize(560, 290);
}

void PublishDialog::setPageColor(Color color)
{
    m_job.page.color = color;
    m_pageColor->setColor(color);
    m_pageColor->setToolTip(QString::fromStdString(color.hex()));
}

QWidget* PublishDialog::withBrowseButton(QLineEdit* path, const QString& purpose,
                                         const std::function<QString()>& browse)
{
    auto* both = new QWidget(this);
    auto* button = new QPushButton(tr("Choose…"), both);
    button->setAutoDefault(false);
    button->setAccessibleName(purpose);
    path->setAccessibleName(purpose);
    connect(button, &QPushButton::clicked, this, [=] {
        if (const QString chosen = browse(); !chosen.isEmpty())
            path->setText(QDir::toNativeSeparators(chosen));
    });
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(path, 1);
    row->addWidget(button);
    // A label's Alt key passes over a buddy that takes no focus.
    both->setFocusPolicy(Qt::ClickFocus);
    both->setFocusProxy(path);
    return both;
}

void PublishDialog::addHeights()
{
    m_height->setObjectName("publishHeight");
    publish::Film film{m_job.film.movie};
    for (const int height : {0, 360, 720, 1080, 2160}) {
        film.height = height;
        const Size size = film.size();
        if (height != film.movie.settings().stageSize.height && size.width <= movie::maxStageSide)
            m_height->addItem(
                (height == 0 ? tr("%1 × %2, as the stage") : tr("%1 × %2")).arg(size.width).arg(size.height), height);
    }
}

void PublishDialog::addRows()
{
    m_about->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_about->setAlignment(Qt::AlignTop);
    m_form->addRow(tr("&Make"), m_format);
    m_form->addRow(QString(), m_about);
    m_form->addRow(tr("&Title"), m_title);
    m_form->addRow(tr("&Icon"), withBrowseButton(m_icon, tr("Icon"), [this] {
                       return QFileDialog::getOpenFileName(this, tr("Choose an Icon"), m_icon->text(),
                                                           tr("Pictures (*.png *.svg *.jpg *.ico);;All files (*)"));
                   }));
    m_form->addRow(tr("Page c&olor"), m_pageColor);
    m_form->addRow(tr("Si&ze"), m_fit);
    m_form->addRow(tr("&Show it"), m_screen);
    m_form->addRow(tr("Exit &key"), m_exitKey);
    m_form->addRow(tr("&From"), m_source);
    m_form->addRow(tr("Frames to pla&y"), m_frames);
    m_form->addRow(tr("Pictures a s&econd"), m_rate);
    m_form->addRow(tr("Pi&xels"), m_height);
    m_form->addRow(tr("Save &as"), withBrowseButton(m_destination, tr("Where to save it"), [this] {
                       return QFileDialog::getSaveFileName(this, tr("Publish As"), m_destination->text(), {}, nullptr,
                                                           QFileDialog::DontConfirmOverwrite);
                   }));
    // The order in which they were made is not the order of the rows.
    QWidget* last = m_format;
    for (int row = 2; row < m_form->rowCount(); ++row) {
        QWidget* field = m_form->itemAt(row, QFormLayout::FieldRole)->widget();
        auto* button = field->findChild<QPushButton*>();
        for (QWidget* stop : button ? QWidgetList{field->focusProxy(), button} : QWidgetList{field})
            setTabOrder(std::exchange(last, stop), stop);
    }
}

Format PublishDialog::format() const
{
    return static_cast<Format>(m_format->currentIndex());
}

PublishDialog::Source PublishDialog::source() const
{
    return static_cast<Source>(m_source->currentIndex());
}

QString PublishDialog::usualPlace(const QString& movieName, Format format)
{
    if (format == Format::Pictures)
        return storage::portableName(tr("%1 pictures").arg(movieName)) + u'/' + storage::portableName(movieName);
    if (format == Format::Page || format == Format::PageZip)
        return storage::portableName(movieName);
    if (format == Format::PageFolder)
        return storage::portableName(tr("%1 site").arg(movieName));
    return storage::portableName(tr("%1 published").arg(movieName));
}

void PublishDialog::followFormat()
{
    const QString abouts[] = {
        tr("It plays in a browser on a phone or a computer. Send it, or put it on any site."),
        tr("As itch.io takes it. Large media load as they are needed, and it can be kept on a home screen and played "
           "offline."),
        tr("For your own site. Large media load as they are needed, and it can be kept on a home screen and played "
           "offline."),
        tr("A folder that plays the movie on a Linux desktop, with no need of Footlight."),
        tr("Video with sound, which nearly everything can play."),
        tr("Video with sound, for web pages."),
        tr("It loops, and has no sound and fewer colors."),
        tr("One exact picture of the stage for each moment, with its number added to this name."),
    };
    m_about->setText(abouts[m_format->currentIndex()]);
    QString path = QDir::fromNativeSeparators(m_destination->text());
    if (const Result<Format> old = publish::formatOf(path))
        path.chop(publish::extensionOf(*old).size());
    for (const Format other : {Format::Pictures, Format::Program, Format::PageFolder, Format::Page}) {
        if (const QString usual = usualPlace(m_job.name, other); path.endsWith(u'/' + usual)) {
            path = path.chopped(usual.size()) + usualPlace(m_job.name, format());
            break;
        }
    }
    m_destination->setText(QDir::toNativeSeparators(path + publish::extensionOf(format())));
    showRowsThatApply();
}

void PublishDialog::showRowsThatApply()
{
    const bool isProgram = format() == Format::Program;
    for (QWidget* field : QWidgetList{m_title, m_icon->parentWidget()})
        m_form->setRowVisible(field, !isFilm(format()));
    for (QWidget* field : QWidgetList{m_pageColor, m_fit})
        m_form->setRowVisible(field, isWeb(format()));
    m_form->setRowVisible(m_screen, isProgram);
    m_form->setRowVisible(m_exitKey, isProgram && m_screen->currentIndex() == Kiosk);
    for (QWidget* field : QWidgetList{m_source, m_frames, m_rate, m_height})
        m_form->setRowVisible(field, isFilm(format()));
    views::showOrHide(m_problem, problem());
}

QString PublishDialog::problem() const
{
    const bool isVideo = format() == Format::Mp4 || format() == Format::WebM;
    if (const Result<QString> ffmpeg = publish::findFfmpeg(); isVideo && !ffmpeg)
        return views::asSentence(ffmpeg.error().message);
    if (format() == Format::Program && m_screen->currentIndex() == Kiosk && m_exitKey->keySequence().isEmpty())
        return tr("A kiosk needs an exit key.");
    return QDir::isAbsolutePath(m_destination->text()) ? QString() : tr("Choose where to save it.");
}

publish::Job PublishDialog::job() const
{
    publish::Job job = m_job;
    job.format = format();
    job.destination = QDir::fromNativeSeparators(m_destination->text());
    if (!job.destination.endsWith(publish::extensionOf(job.format), Qt::CaseInsensitive))
        job.destination += publish::extensionOf(job.format);
    job.icon = QDir::fromNativeSeparators(m_icon->text());
    job.settings = {.title = m_title->text(),
                    .isFullScreen = m_screen->currentIndex() == FullScreen,
                    .kioskKey = m_screen->currentIndex() == Kiosk ? m_exitKey->keySequence().toString() : QString()};
    job.page.enlarges = m_fit->currentIndex() == 0;
    job.film.frames = m_frames->value();
    job.film.rate = m_rate->value();
    job.film.height = m_height->currentData().toInt();
    if (isFilm(job.format) && source() == Source::ScoreAlone)
        job.film.movie = publish::withoutScripts(job.film.movie);
    return job;
}

void PublishDialog::accept()
{
    views::showOrHide(m_problem, problem());
    if (!problem().isEmpty())
        return;
    const QString destination = job().destination;
    const QFileInfo old(format() == Format::Pictures ? publish::numberedPath(destination, 1) : destination);
    if (format() == Format::Program      ? publish::isStandAlone(destination)
        : format() == Format::PageFolder ? publish::isWebFolder(destination)
                                         : old.isFile()) {
        QMessageBox box(QMessageBox::Warning, windowTitle(), tr("“%1” already exists. Replace it?").arg(old.fileName()),
                        QMessageBox::Yes | QMessageBox::No, this);
        box.setObjectName("message");
        box.setTextFormat(Qt::PlainText);
        if (box.exec() != QMessageBox::Yes)
            return;
    }
    QDialog::accept();
}

} // namespace footlight::dialogs
