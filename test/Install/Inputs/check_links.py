"""usage: check_links.py FOLDER: follows each relative link of the Markdown pages under it."""
import re
import sys
from pathlib import Path
from urllib.parse import unquote


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """GitHub's names for the headings, where a repeated one gets a number."""
    found = set(re.findall(r'<a (?:name|id)="([^"]*)"', prose(page)))
    for heading in re.findall(r"(?m)^#+ +(.*)", prose(page)):
        name = re.sub(r"\]\([^)]*\)|[^\w -]", "", heading.strip().lower()).replace(" ", "-")
        names = [name, *(f"{name}-{n}" for n in range(1, len(found) + 1))]
        found.add(next(name for name in names if name not in found))
    return found


def links(page):
    text = re.sub(r"`[^`]*`", "", prose(page))
    for groups in re.findall(r'(?m)\]\(([^) ]+)|^\[[^]^]*\]: +(\S+)|(?:src|href)="([^"]+)', text):
        link = "".join(groups)
        if not re.match(r"\w+:", link):
            yield link


def leads_somewhere(link, page, root):
    path, _, anchor = unquote(link).partition("#")
    target = (page.parent / path).resolve() if path else page
    if not target.exists() or not target.is_relative_to(root):
        return False
    return not anchor or target.suffix != ".md" or anchor in anchors(target)


root = Path(sys.argv[1]).resolve()
every = [(link, page) for page in sorted(root.rglob("*.md")) for link in links(page)]
dead = [(link, page) for link, page in every if not leads_somewhere(link, page, root)]
for link, page in dead:
    print(f"{page.relative_to(root)}: dead link {link}")
print(f"{len(every)} links, {len(dead)} dead")
sys.exit(bool(dead))
