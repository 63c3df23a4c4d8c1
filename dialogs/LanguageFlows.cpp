#include "dialogs/LanguageFlows.h"

#include "model/media/Import.h"
#include "model/movie/cast/LanguageEdits.h"
#include "model/movie/cast/LanguageSheet.h"
#include "model/runtime/checks/Wordings.h"
#include "model/storage/Disk.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/drops/DropImport.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>

namespace footlight::dialogs {

namespace {

/// Asks for names of languages, and stays open until its edit can be made.
class LanguageNameDialog : public QDialog {
public:
    LanguageNameDialog(views::Document& document, const QString& title, QWidget& parent)
        : QDialog(&parent)
        , m_document(document)
        , m_form(new QFormLayout(this))
        , m_problem(views::problemLabel(QStringLiteral("languageProblem"), this))
    {
        setObjectName(QStringLiteral("languageNameDialog"));
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_form->addRow(m_problem);
        m_form->addRow(buttons);
        setMinimumWidth(fontMetrics().averageCharWidth() * 52);
    }

    std::function<std::string()> ask(const QString& label, const char* name, const QString& answer)
    {
        auto* box = new QComboBox(this);
        box->setObjectName(QLatin1String(name));
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->addItems(
            QStringLiteral("English Español Français Deutsch Italiano Português Nederlands Polski Svenska Türkçe "
                           "Українська Русский العربية 中文 日本語 한국어")
                .split(u' '));
        box->setCurrentIndex(-1);
        box->setEditText(answer);
        box->lineEdit()->selectAll();
        box->setFocus();
        m_form->insertRow(m_form->rowCount() - 2, label, box);
        return [box] { return box->currentText().simplified().toStdString(); };
    }

    void openFor(std::function<Result<movie::Movie>()> edit)
    {
        m_edit = std::move(edit);
        open();
    }

    void accept() override
    {
        m_document.settle();
        const Result<movie::Movie> edited = m_edit();
        views::showOrHide(m_problem, QString::fromStdString(edited.error().message));
        if (edited) {
            m_document.apply(windowTitle(), edited);
            QDialog::accept();
        }
    }

private:
    views::Document& m_document;
    QFormLayout* m_form;
    QLabel* m_problem;
    std::function<Result<movie::Movie>()> m_edit;
};

std::vector<movie::SheetText> sheetTextsOf(const movie::Movie& movie)
{
    std::vector<movie::SheetText> texts;
    for (const runtime::Wording& wording : runtime::wordingsOf(movie))
        texts.push_back({wording.source, runtime::placesInWords(movie, wording)});
    return texts;
}

} // namespace

LanguageFlows::LanguageFlows(views::Document& document, QWidget& window)
    : m_document(document)
    , m_window(window)
{
}

void LanguageFlows::addLanguage() const
{
    auto* dialog = new LanguageNameDialog(m_document, tr("Add Language"), m_window);
    const auto own = m_document.movie().settings().languages.empty()
                         ? dialog->ask(tr("The movie is &written in:"), "ownLanguage", QStringLiteral("English"))
                         : nullptr;
    const auto name = dialog->ask(tr("&New language:"), "languageName", {});
    dialog->openFor(
        [&document = m_document, own, name] { return movie::addLanguage(document.movie(), name(), own ? own() : ""); });
}

void LanguageFlows::renameLanguage(int language) const
{
    auto* dialog = new LanguageNameDialog(m_document, tr("Rename Language"), m_window);
    const auto name = dialog->ask(tr("&Name:"), "languageName",
                                  QString::fromStdString(m_document.movie().settings().languages[language].name));
    dialog->openFor([&document = m_document, language, name] {
        return movie::renameLanguage(document.wholeMovie(), language, name());
    });
}

void LanguageFlows::importVersion(MemberId member, int language) const
{
    const movie::Member* original = m_document.settle().member(member);
    const QString path
        = !original ? QString()
                    : QFileDialog::getOpenFileName(&m_window, tr("Import a Version"), {},
                                                   tr("Files of its kind (%1);;All files (*)")
                                                       .arg(media::importPatterns(original->type()).join(u' ')));
    if (path.isEmpty())
        return;
    const views::DropImport imported = views::bringIntoMovie(m_document.settle(), {.files = {path}});
    if (!imported.members.empty()) {
        const Result<movie::Movie> chosen
            = movie::setVersion(imported.movie, member, language, imported.members.front());
        if (!chosen)
            return tell(true, QString::fromStdString(chosen.error().message), {});
        m_document.apply(tr("Import a Version"), chosen);
    }
    if (!imported.problems.isEmpty())
        tell(true, imported.problems, {});
}

void LanguageFlows::exportSheet() const
{
    QFileDialog chooser(&m_window, tr("Export for Translators"), {}, tr("CSV files (*.csv)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(QStringLiteral("csv"));
    chooser.selectFile(tr("Translations.csv"));
    if (chooser.exec() == QDialog::Accepted)
        exportSheet(chooser.selectedFiles().front());
}

void LanguageFlows::importSheet() const
{
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Import Translations"), {},
                                                      tr("CSV files (*.csv *.tsv *.txt);;All files (*)"));
    if (!path.isEmpty())
        importSheet(path);
}

void LanguageFlows::exportSheet(const QString& path) const
{
    m_document.settle();
    const movie::Movie movie = m_document.wholeMovie();
    if (const Result<void> written = storage::writeFile(path, movie::writeLanguageSheet(movie, sheetTextsOf(movie)));
        !written)
        tell(true, tr("“%1” could not be written.").arg(QFileInfo(path).fileName()),
             {views::asSentence(written.error().message)});
}

void LanguageFlows::importSheet(const QString& path) const
{
    const Result<std::string> bytes = storage::readFile(path, movie::maxSheetBytes);
    const movie::Movie movie = m_document.settle();
    const auto composed = [](const std::string& words) {
        return QString::fromStdString(words).normalized(QString::NormalizationForm_C).toStdString();
    };
    const Result<movie::SheetImport> read
        = bytes ? movie::readLanguageSheet(movie, sheetTextsOf(m_document.wholeMovie()), *bytes, composed)
                : bytes.error();
    if (!read) {
        const std::string& reason = read.error().message;
        return tell(true, tr("“%1” could not be imported.").arg(QFileInfo(path).fileName()),
                    {bytes ? QString::fromStdString(reason) : views::asSentence(reason)});
    }
    m_document.apply(tr("Import Translations"), read->movie);
    QStringList notes;
    for (const std::string& note : read->notes)
        notes.append(QString::fromStdString(note));
    tell(!notes.isEmpty(),
         read->changed == 0   ? tr("The file has no new translations.")
         : read->changed == 1 ? tr("1 translation was added or changed.")
                              : tr("%1 translations were added or changed.").arg(read->changed),
         notes);
}

void LanguageFlows::tell(bool isWarning, const QString& heading, const QStringList& notes) const
{
    constexpr qsizetype mostShown = 6;
    auto* box = new QMessageBox(isWarning ? QMessageBox::Warning : QMessageBox::Information, tr("Languages"),
                                (QStringList(heading) + notes.mid(0, mostShown)).join(QStringLiteral("\n\n")),
                                QMessageBox::Ok, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    if (notes.size() > mostShown)
        box->setDetailedText(notes.join(u'\n'));
    box->open();
}

} // namespace footlight::dialogs
