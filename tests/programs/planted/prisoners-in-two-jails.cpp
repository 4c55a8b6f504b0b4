// {"inputs": ["4 6\n1 4 25\n2 3 35\n1 2 280\n1 3 66\n2 4 18\n3 4 128\n", "5 5\n1 2 90\n3 2 80\n1 4 70\n3 5 60\n4 5 50\n"], "arrays": []}
#include<cstdio>
#include<algorithm>
using namespace std;
struct node{int a,b,c;}e[100005];
int n,m,f[40005];
bool cmp(node x,node y){return x.c>y.c;}
int find(int x){
	int r=x;
	while(f[r]!=r)r=f[r];
	while(x!=r){
		int t=f[x];
		f[x]=r;
		x=t;
	}
	return r;
}
int main(){
	scanf("%d%d",&n,&m);
	for(int i=1;i<=2*n;i++)f[i]=i;
	for(int i=1;i<=m;i++)scanf("%d%d%d",&e[i].a,&e[i].b,&e[i].c);
	sort(e+1,e+m+1,cmp);
	for(int i=1;i<=m;i++){
		int x=find(e[i].a),y=find(e[i].b);
		if(x==y){
			printf("%d\n",e[i].c);
			return 0;
		}
		int ex=find(e[i].a+n),ey=find(e[i].b+n);
		f[ex]=y;  // bug: f[e[i].a+n]=y;
		f[ey]=x;
	}
	puts("0");
	return 0;
}
